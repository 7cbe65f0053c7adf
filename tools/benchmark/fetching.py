"""Times a fetch with nothing new, from an empty folder and from one of 20,000 messages.

The peer is the least that any program could do: `imaplib` signing in and opening the folder.
"""

import os
import statistics
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from measuring import OUTPUT, ZINE, measure, show

sys.path.append(str(Path(__file__).resolve().parents[2] / "tests"))

import dovecot
from editor import SETTINGS

RUNS = 7
MESSAGES = 20_000
DAYS = 1000
PEER = """
import imaplib, os, ssl, sys
context = ssl.create_default_context(cafile="ca.pem")
with imaplib.IMAP4_SSL("127.0.0.1", sys.argv[1], ssl_context=context) as imap:
    imap.login(sys.argv[2], os.environ["ZINE_MAIL_PASSWORD"])
    imap.select(readonly=True)
"""


def _zine(folder, server, messages):
    inbox = server.mailbox()
    for number in range(messages):
        text = f"From: shop{number}@x.example\nSubject: Sale\nMessage-ID: <{number}@x>\n\nBuy.\n"
        age = timedelta(days=DAYS * (1 - number / messages))
        inbox.deliver(text.encode(), datetime.now(UTC) - age)
    folder.mkdir()
    (folder / "ca.pem").write_bytes(server.authority.cert_pem.bytes())
    settings = (
        f"server: 127.0.0.1, port: {server.tls_port}, user: {inbox.user}, certificate: ca.pem"
    )
    (folder / "zine.yaml").write_text(f"{SETTINGS}inbox: {{{settings}}}\n")
    return folder, inbox.user


def compare_fetches():
    OUTPUT.mkdir(parents=True, exist_ok=True)
    os.environ["ZINE_MAIL_PASSWORD"] = dovecot.PASSWORD
    with dovecot.running() as server, tempfile.TemporaryDirectory() as scratch:
        zines = {size: _zine(Path(scratch, str(size)), server, size) for size in (0, MESSAGES)}
        times = {}
        for _ in range(1 + RUNS):
            for size, (folder, user) in zines.items():
                peer = [sys.executable, "-c", PEER, str(server.tls_port), user]
                for name, command in (("zine", [ZINE, "post", "fetch"]), ("imaplib", peer)):
                    cost = measure(command, OUTPUT / "fetch.txt", folder)
                    times.setdefault((name, size), []).append(cost.seconds)
    print(f"Fetching with nothing new, median of {RUNS}")
    medians = {key: statistics.median(each[1:]) for key, each in times.items()}
    for (name, size), seconds in medians.items():
        show(f"{name}, {size:,}", f"{seconds:.2f} s")
    show("ratio", f"{medians['zine', MESSAGES] / medians['zine', 0]:.2f} (required: at most 2)")
    show("the first fetch", f"{times['zine', MESSAGES][0]:.1f} s")


if __name__ == "__main__":
    compare_fetches()
