"""Times `zine build` beside one pass of `weasyprint`, and Typst, over the same 20,000 words."""

import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import OUTPUT, ZINE, Cost, measure, resident, show

sys.path.append(str(Path(__file__).parents[2] / "tests"))
from browser import launched
from desk_driver import Desk, serving

RUNS = 5
ARTICLES, PARAGRAPHS, WORDS = 12, 20, 83
TYPST = "typst==0.15.2"
FONTS = Path(__file__).resolve().parents[2] / "assets" / "fonts"

STYLE = f"""
@font-face {{ font-family: Text; src: url({(FONTS / "SourceSerif4-Regular.ttf").as_uri()}) }}
@page {{ size: letter; margin: 18mm }}
body {{ font: 9.7pt / 1.32 Text }}
div {{ columns: 2; column-gap: 7mm; text-align: justify; hyphens: auto }}
p {{ margin: 0; text-indent: 1.2em }}"""
TYPST_STYLE = """#set page(paper: "us-letter", margin: 18mm, columns: 2)
#set text(font: "Source Serif 4", size: 9.7pt, hyphenate: true)
#set par(justify: true)
"""


def write_issue(root):
    """Into a copy of the sample, whose 35 readers and whose words it borrows."""
    text = " ".join(path.read_text("utf-8") for path in sorted(root.glob("issues/*/*.md")))
    words, chance = re.findall("[A-Za-z]+", text), random.Random(1)
    for folder in ("games", "issues", "post"):
        shutil.rmtree(root / folder)
    (issue := root / "issues" / "1").mkdir(parents=True)
    html, typst = f'<html lang="en"><style>{STYLE}</style>', TYPST_STYLE
    contents = "number: 1\ndate: 2027-01-09\ncontents:\n"
    for number in range(ARTICLES):
        starts = [chance.randrange(len(words) - WORDS) for _ in range(PARAGRAPHS)]
        paragraphs = [" ".join(words[start : start + WORDS]) + "." for start in starts]
        body = "\n\n".join([f"Article {number}", *paragraphs])
        (issue / f"{number}.md").write_text(f"# {body}\n")
        contents += f"  - article: {number}.md\n"
        html += f"<h1>Article {number}</h1><div><p>{'<p>'.join(paragraphs)}</div>"
        typst += f"\n= {body}\n"
    (issue / "issue.yaml").write_text(contents)
    (root.parent / "same.html").write_text(html)
    (root.parent / "same.typ").write_text(typst)


def typst_python():
    python = OUTPUT / "typst" / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", TYPST], check=True)
    return python


SAVE = """() => new Promise((shown) => {
    const proof = document.querySelector("#pages .proof");
    const text = document.querySelector(".sheet textarea");
    text.value = text.value.replace("\\n\\n", "\\n\\nAgain ");
    const start = performance.now();
    new MutationObserver(() => proof.matches(".drawn") && shown((performance.now() - start) / 1000))
        .observe(proof, {attributes: true});
    text.form.requestSubmit();
})"""


def save_at_the_desk(root):
    """From Save to the decoded pictures of the pages in view. The memory is not the browser's."""
    with serving(root) as server, launched() as browser:
        desk, peak = Desk(browser, server.address), 0
        desk.open("issue/sections/3-md")
        for _ in range(2):
            desk.settled()
            desk.until("document.querySelector('.proof').hidden")
            # An editor types for longer than the last pages take to arrive.
            desk.page.wait_for_timeout(1000)
            seconds = desk.page.evaluate(SAVE)
            while not desk.page.locator(".proof").is_hidden():
                peak = max(peak, sum(resident(server.pid).values()))
                desk.page.wait_for_timeout(100)
        desk.page.close()
    return Cost(seconds, peak)


def compare_proofs():
    with tempfile.TemporaryDirectory() as scratch:
        root, sample = Path(scratch) / "zine", Path(scratch) / "sample"
        for folder in (root, sample):
            measure([ZINE, "init", folder, "--sample"], OUTPUT / "init.log")
        write_issue(root)
        typeset = (
            f"import typst; typst.compile('../same.typ', '../t.pdf', font_paths=[{str(FONTS)!r}])"
        )
        # Each with its folder, whether it starts cold, and its required share of the first.
        works = {
            "weasyprint": ([ZINE.with_name("weasyprint"), "../same.html", "../w.pdf"], root, 0, 0),
            "Typst": ([typst_python(), "-c", typeset], root, 0, 0),
            "build, cold": ([ZINE, "build"], root, 1, 0.7),
            "build, unchanged": ([ZINE, "build"], root, 0, 0.03),
            "build --only": ([ZINE, "build", "--only", "3.md"], root, 0, 0.25),
            "sample, cold": ([ZINE, "build"], sample, 1, 1.3),
        }
        costs = {name: [] for name in works}
        for _ in range(RUNS):
            for name, (command, folder, cold, _) in works.items():
                if cold:
                    shutil.rmtree(folder / "build", ignore_errors=True)
                costs[name].append(measure(command, OUTPUT / "proofs.log", folder))
            costs.setdefault("save at the desk", []).append(save_at_the_desk(root))
    works["save at the desk"] = (0.08,)
    print(f"Setting 20,000 words in {ARTICLES} articles, median of {RUNS}, taken in turn")
    times = {name: statistics.median(cost.seconds for cost in costs[name]) for name in costs}
    for name, (*_, target) in works.items():
        peak = max(cost.peak_bytes for cost in costs[name]) / 1e6
        share = f"{times[name] / times['weasyprint']:.2f} of the baseline"
        aim = f" (target: {target})" if target else ""
        show(name, f"{times[name]:.2f} s, {peak:.0f} MB: {share}{aim}")


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    OUTPUT.mkdir(parents=True, exist_ok=True)
    compare_proofs()
