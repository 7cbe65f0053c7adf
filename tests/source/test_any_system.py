import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from editor import SETTINGS, Editor

from zine.mailing.mail.log import Fate, Log, LogEntry
from zine.source.folder import Folder
from zine.source.mistakes import Refusal


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, "Zoë Łoś".encode()),
        ({"PYTHONIOENCODING": "cp437"}, b"Zo\x89 ?o?"),
    ],
)
def test_accents_in_names_and_paths_survive_any_locale(tmp_path, locale, said):
    ed = Editor(tmp_path / "My Zïne (2) #1 100%")
    ed.write("zine.yaml", SETTINGS)
    ed.write("subscribers.yaml", "subscribers:\n  - name: Zoë Łoś\n")
    command = [sys.executable, "-m", "zine", "pay", "Zoë Łoś", "50¢", "--note", "Café"]
    ran = subprocess.run(command, cwd=ed.root, env=os.environ | locale, capture_output=True)
    assert ran.stdout.startswith(said + b" paid $0.50"), ran.stderr
    assert "note: Café" in ed.read("ledger.yaml")


@pytest.mark.parametrize(("refusals", "balance"), [(2, "3.00"), (9, "2.00")])
def test_a_file_that_windows_holds_open_is_waited_for_then_named(
    ed, monkeypatch, refusals, balance
):
    ed.readers()
    replace, left = Path.replace, [None] * refusals

    def held(source, target):
        if not left:
            return replace(source, target)
        error = PermissionError(13, "Access is denied", str(source))
        error.winerror = left.pop() or 5
        raise error

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    ran = ed.run("pay", "Ann Example", "1")
    assert ("ledger.yaml: This is open in another program" in ran.err) == bool(left)
    assert ed.balances()["Ann Example"] == balance
    assert not list(ed.root.glob(".*.draft"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_mail_log_still_counts_after_a_save_in_notepad(tmp_path, encoding):
    path = tmp_path / "mailed.yaml"
    Log(path).add([LogEntry(reader="zoë", to="zoë@example.org", fate=Fate.SENT)])
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    Log(path).add([LogEntry(reader="rené", to="r@example.org", fate=Fate.SENT)])
    assert [reader for _, reader in Log(path).latest] == ["zoë", "rené"]


def test_the_holder_of_the_lock_may_take_it_again_and_no_one_else(ed, monkeypatch):
    monkeypatch.setattr("zine.source.folder.LOCK_SECONDS", 0)
    folder = Folder(ed.root)
    with folder.locked():
        with folder.locked():
            pass
        with pytest.raises(Refusal, match="Another zine command"), Folder(ed.root).locked():
            pass
