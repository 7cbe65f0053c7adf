import io
import time

from deadline_mail import *
from PIL import Image


def test_it(ed, desk_at, tmp_path):
    start_games(ed, "Avocet", "Bittern")
    m = mail(
        "Nora Quill",
        "Both games",
        "Doug,\n\nAvocet\nA Vie-Gal, A Bud-Ser, F Tri-Alb\n\nPress:\nVIENNA: 🦅🦅 Hail all. Secret bit here.\n\nAnother para of mine.\n\nBittern\nA Par-Bur\n\nFor the letter column: Gunboat is no game at all, and I will say so to anyone.\n\nNora",
    )
    b = io.BytesIO()
    Image.linear_gradient("L").resize((500, 120)).save(b, "png")
    m.add_attachment(b.getvalue(), "image", "png", filename="board.png")
    fs = [
        ed.write("build/m/a.eml", bytes(m)),
        ed.write("build/m/scan.pdf", b"%PDF-1.4"),
        ed.write("build/m/b.eml", bytes(mail("Myra Tull", "x", "I enclose $5.", 1))),
        ed.write("build/m/c.eml", bytes(mail("Raj Menon", "x", "I enclose $7.", 2))),
    ]
    d = desk_at(ed.root)
    p = d.page
    d.go("Post")
    p.locator("#files-files").set_input_files(fs[1])
    d.shows("scan.pdf", ".drop")
    d.unfold("Paste a letter")
    d.look("m-refused")
    p.locator("#files-files").set_input_files(fs)
    d.shows("Filed 3", "#said")
    d.shows("scan.pdf", "#said")
    d.unfold("Keys")
    d.unfold("Move the whole")
    d.look("m-nora")
    box = p.evaluate(
        """()=>{const n=document.querySelector('.passage.press .words').firstChild,r=new Range(),i=n.data.indexOf('Secret');r.setStart(n,i);r.setEnd(n,i+10);const b=r.getBoundingClientRect();return [b.left,b.right,b.top+8]}"""
    )
    p.mouse.move(box[0] + 1, box[2])
    p.mouse.down()
    p.mouse.move(box[1] - 1, box[2], steps=4)
    p.mouse.up()
    d.press("Talk", "Marked as talk", ".passage.press")
    print([(x["kind"], x["text"]) for x in ed.json("post", "list")[0]["passages"]])
    d.look("m-marked")
    d.go("Press sheet")
    d.look("m-sheet")
    d.press("Withdraw", "Withdrawn")
    d.click("Print")
    d.shows("Marked", "#said")
    p.locator("#said").get_by_role("button", name="Undo").click()
    d.shows("Undone", "#said")
    d.go("Deadline")
    d.look("m-board")
    d.open("postroom?letter=2")
    p.get_by_role("button", name="Book this payment").dblclick()
    d.shows("Raj", ".letter-sheet h2")
    print(ed.balances()["Myra Tull"], ed.balances()["Raj Menon"])
    p.wait_for_load_state()
    p.keyboard.press("s")
    d.shows("Nora", ".letter-sheet h2")
    p.wait_for_load_state()
    p.keyboard.press("u")
    d.shows("Undone", "#said")
    d.shows("Raj", ".letter-sheet h2")
    for n, t in enumerate(
        [
            "A Par-Bur\n\n" + "The weather was fine, and so we walked on. " * 24000,
            "".join(
                f"> Question {n}?\n\nAnswer {n}, at some length and then some more of it.\n\n"
                for n in range(15000)
            ),
        ]
    ):
        s = time.time()
        ed.ok("post", "add", "--from", "Ines Duarte", stdin=t)
        print("file", time.time() - s)
        s = time.time()
        d.open(f"postroom?letter={4 + n}")
        print("open", time.time() - s, p.locator(".passage").count(), len(p.content()))
        if not n:
            s = time.time()
            d.go("Show the other")
            p.keyboard.press("ArrowRight")
            p.evaluate("1")
            print("whole", time.time() - s)
        s = time.time()
        d.click("I have seen the talk")
        d.shows("seen", "#said")
        print("seen", time.time() - s, flush=True)
