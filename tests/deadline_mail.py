"""Five games, and the 25 e-mails of their deadline. The people and their words are invented."""

from email.message import EmailMessage

from editor import SETTINGS

POWERS = ("Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey")
# In the order of POWERS. The other seats are left unnamed.
GAMES = {
    "Avocet": ("Nora Quill", "Tom Ashby", "Ines Duarte", "Walt Kruger", "Pia Moretti"),
    "Bittern": ("Gus Fenwick", "Hal Osgood", "Nora Quill", "Edith Marsh", "Raj Menon"),
    "Curlew": ("Lena Voss", "Colm Tierney", "Bea Lockhart", "Tom Ashby", "Sam Okafor"),
    "Dunlin": ("Ivy Chandler", "Max Rudd", "Otto Lind", "June Park", "Ferdy Blake"),
    "Egret": ("Kit Sandoval", "Una Pryce", "Dev Harlan"),
}
READERS = [*dict.fromkeys(name for names in GAMES.values() for name in names), "Myra Tull"]

# The writer, the subject and the text.
LETTERS = [
    ("Nora Quill", "Orders for both", """Hi Doug,

Avocet, Austria:
A Vie-Gal
A Bud-Ser
F Tri-Alb

Bittern, France:
A Par-Bur
A Mar-Spa
F Bre-Mid

Best,
Nora"""),
    ("Tom Ashby", "Avocet and Curlew", """Doug,

The knee operation went well, though I am still on crutches.

Avocet
F Lon-Nth, F Edi-Nwg, A Lvp-Yor

Curlew
A Ber-Kie, A Mun-Ruh, F Kie-Den

Cheers,
Tom"""),
    ("Ines Duarte", "Avocet S01", """A Par-Pic
A Mar-Bur
F Bre-Mid

Press:
PARIS: The Republic desires only peace, and Belgium.

Ines"""),
    ("Walt Kruger", "Avocet orders", """Dear Doug,

A Ber-Kie
A Mun-Ruh
F Kie-Hol

I have sent $10 by PayPal to keep my sub going.

Regards,
Walt"""),
    ("Pia Moretti", "Avocet", "A Ven H\nA Rom-Apu\nF Nap-Ion\n\nSent from my iPhone"),
    ("Gus Fenwick", "Bittern: Austria", """Hello Doug,

Loved the last issue. My brother-in-law borrowed it and will not give it back.

A Vie-Tri, A Bud-Ser, F Tri-Alb

Gus"""),
    ("Hal Osgood", "Bittern orders", """F Lon-Eng
F Edi-Nth
A Lvp-Wal

Press:
LONDON: The fleet is merely taking the sea air.

Between ourselves, I mean to stab Nora in the autumn.

Hal"""),
    ("Edith Marsh", "Bittern, Germany", """Dear Doug,

A Ber-Kie
A Mun-Bur
F Kie-Den

Please note my new address: 14 Larch Lane, Lenox, MA 01240

Yours,
Edith"""),
    ("Raj Menon", "Bittern", "A Ven-Tyr\nA Rom-Ven\nF Nap-Ion\n\nThanks,\nRaj"),
    ("Lena Voss", "Curlew spring", """Hi Doug,

A Vie-Gal
A Bud-Rum
F Tri-Alb

Is the convention in Hartford still on for March?

Lena"""),
    ("Colm Tierney", "Curlew", "F Lon-Nth\nF Edi-Nwg\nA Lvp-Edn\n\nColm"),
    ("Bea Lockhart", "Curlew orders and press", """A Par-Bur
A Mar S A Par-Bur
F Bre-Mid

Press:
PARIS to BERLIN: Burgundy is lovely at this time of year.

And the wine is cheaper than in Munich, too.

Bea"""),
    ("Sam Okafor", "Curlew - Italy", """Doug,

A check for $15 is in the mail.

A Ven H, A Rom-Apu, F Nap-Ion

Sam"""),
    ("Ivy Chandler", "Dunlin", """Hi Doug,

Sorry to be so near the deadline. The twins have both had chickenpox.

A Vie-Bud
A Bud-Ser
F Tri-Alb

Ivy"""),
    ("Max Rudd", "Dunlin orders", "F Lon-Nth\nF Edi-Nwg\nA Lvp-Yor\n\nMax"),
    ("Otto Lind", "Dunlin, France", """A Par-Gas
A Mar-Spa
F Bre-Pic

Grey press:
GENEVA: A bearded man was seen buying maps of the Tyrol.

Otto"""),
    ("June Park", "Re: Dunlin deadline", """A Ber-Kie
A Mun-Ruh
F Kie-Den

June

On 2 January 2027, Doug Editor wrote:
> A reminder that orders are due on Friday."""),
    ("Ferdy Blake", "Dunlin", """Doug,

A Ven-Pie
A Rom-Ven
F Nap-Med

Ferdy"""),
    ("Kit Sandoval", "Egret", """Hello Doug,

A Vie-Gal, A Bud-Ser, F Tri-Alb

Congratulations on the new job, by the way. I hope the commute is kinder.

Kit"""),
    ("Una Pryce", "Egret: England", """F Lon-Nth
F Edi-Nwg
A Lvp-Edi

Press:
LONDON: England expects, but does not say what.

Una"""),
    ("Dev Harlan", "Egret orders", """Hi Doug,

Writing from the office, as the computer at home has died.

A Par-Bur
A Mar-Spa
F Bre-Mid

Dev Harlan"""),
    ("Max Rudd", "Dunlin: revised orders", """Doug,

These replace my earlier orders.

F Lon-Eng
F Edi-Nth
A Lvp-Wal

Max"""),
    ("Myra Tull", "Renewal", "Dear Doug,\n\nI enclose $5 for ten more issues.\n\nMyra"),
    ("Raj Menon", "Last issue", """Doug,

My copy came with its pages out of order, which improved the editorial.

Raj"""),
    (
        "Pia Moretti",
        "Press for Avocet",
        "Press:\nROME: All roads lead here. Do not take them.\n\nPia",
    ),
]  # fmt: skip

PRINTED = [
    "desires only peace",
    "taking the sea air",
    "Burgundy is lovely",
    "wine is cheaper",
    "bearded man",
    "England expects",
    "All roads lead here",
]
PRIVATE = [
    "crutches",
    "PayPal",
    "brother-in-law",
    "stab Nora",
    "Larch Lane",
    "Hartford",
    "in the mail",
    "chickenpox",
    "commute",
    "has died",
    "I enclose",
    "out of order",
]


def address_of(name):
    return f"{name.split()[0].lower()}@example.org"


def mail(name, subject, text, number=0, address=""):
    message = EmailMessage()
    message["From"] = f"{name} <{address or address_of(name)}>"
    message["To"] = "doug@example.org"
    message["Subject"] = subject
    message["Date"] = f"Mon, 04 Jan 2027 {10 + number // 60}:{number % 60:02}:00 -0500"
    message["Message-ID"] = f"<{number}@example.org>"
    message.set_content(text)
    return message


def saved_mail():
    """By file name. Dev Harlan writes from an address that is not on the list."""
    elsewhere = {"Dev Harlan": "dharlan@works.example.com"}
    return {
        f"mail-{number}.eml": bytes(mail(*letter, number, elsewhere.get(letter[0], "")))
        for number, letter in enumerate(LETTERS)
    }


def start_games(ed, *names):
    ed.write(
        "zine.yaml", SETTINGS.replace("A. Editor", "Doug Editor") + "house rules: {map: none}\n"
    )
    rows = (f"{name},1 Elm Street,Dalton,MA,01226,{address_of(name)},5\n" for name in READERS)
    ed.readers("Name,Address,City,State,ZIP,Email,Credit\n" + "".join(rows))
    for game in names:
        ed.ok("game", "new", game)
        for power, player in zip(POWERS, GAMES[game], strict=False):
            ed.edit(f"games/{game}/game.yaml", f"{power}:", f"{power}: {player}")
    ed.issue(1, *(f"game: {game}" for game in names))
