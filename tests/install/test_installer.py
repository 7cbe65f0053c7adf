"""The installer's own logic. Nothing is fetched: the workflow runs the whole of it."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib import import_module

import pytest
from editor import CHECKOUT
from PIL import Image

TOOLS = CHECKOUT / "tools" / "install"


@pytest.fixture
def user(tmp_path, monkeypatch):
    (home := tmp_path / "Bożena O'Nowak $5").mkdir()
    monkeypatch.setenv("HOME", str(home))
    for name in ("XDG_DATA_HOME", "ZINE_INSTALL_IN"):
        monkeypatch.delenv(name, raising=False)
    return home


@pytest.fixture
def install(user, monkeypatch):
    """Each version's Python only says which it is, and what it was asked."""
    monkeypatch.syspath_prepend(TOOLS)
    installer = import_module("installer")

    def run(name, step="pass"):
        python = user / "program" / "versions" / name / "bin" / "python"
        python.parent.mkdir(parents=True)
        python.write_text(f'#!/bin/sh\necho {name} "$@"\n')
        python.chmod(0o755)
        monkeypatch.setattr(installer, "STEPS", {"Trying": ("-c", step)})
        return installer.install(python.parents[1])

    return run


def said(*command, **more):
    return subprocess.run(command, capture_output=True, text=True, **more)


def versions(user):
    return sorted(path.name for path in (user / "program/versions").iterdir())


def test_a_failed_upgrade_leaves_the_old_one_working(user, install):
    zine = user / ".local/bin/zine"
    assert install("one")[0] == "zine is installed."
    with pytest.raises(OSError, match="Trying failed:\nNo room"):
        install("two", step="raise SystemExit('No room')")
    assert said(zine, "pay", "Ann Lee").stdout == "one -s -P -m zine pay Ann Lee\n"
    assert "upgraded" in install("three")[0]
    assert (said(zine).stdout.split()[0], versions(user)) == ("three", ["one", "three"])
    install("four")
    assert versions(user) == ["four", "three"]


@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_the_icon_opens_the_desk_and_removal_leaves_all_else(user, install, monkeypatch, system):
    import_module("resvg_py")
    (user / "program/gazette").mkdir(parents=True)
    (user / "program/gazette/zine.yaml").write_text("title: The Gazette")
    with monkeypatch.context() as pretending:
        pretending.setattr(sys, "platform", system)
        install("one")
    (picture,) = [*user.glob("program/*.png"), *user.glob("Applications/**/*.icns")]
    assert Image.open(picture).width >= 512
    assert said(user / "program/bin/Open zine.command").stdout.endswith("zine serve --choose\n")
    remove = user / "program/bin/Remove zine.command"
    assert said(remove, input="\n").returncode
    assert versions(user) == ["one"]
    said(remove, input="yes\n", check=True)
    left = [path for path in user.rglob("*") if path.is_symlink() or path.is_file()]
    assert [path.name for path in left if path.name != "mimeinfo.cache"] == ["zine.yaml"]


def test_the_menu_entry_quotes_its_scripts(user, install):
    install("one")
    entry = (user / ".local/share/applications/postal-zine.desktop").read_text("utf-8")
    scripts = str(user / "program/bin").replace("$", r"\\$")
    assert f'Exec=sh "{scripts}/Open zine.command"\n' in entry
    assert entry.endswith(f'Name=Remove zine\nExec=sh "{scripts}/Remove zine.command"\n')


def test_another_zine_command_is_left_alone(user, install):
    (other := user / ".local/bin/zine").parent.mkdir(parents=True)
    other.write_text("theirs")
    assert "program/bin/zine" in install("one")[-1]
    said(user / "program/bin/Remove zine.command", input="yes\n", check=True)
    assert other.read_text() == "theirs"


@pytest.mark.parametrize("is_genuine", [True, False])
def test_a_download_is_run_only_if_its_sum_is_right(user, tmp_path, is_genuine):
    tools = shutil.copytree(TOOLS, tmp_path / "project/tools/install")
    (tmp_path / "project/pyproject.toml").touch()
    program = b'#!/bin/sh\ntouch "$HOME/ran"\nexit 1\n'
    pins = [line.split() for line in (tools / "micromamba.sha256").read_text().splitlines()]
    for _, name in pins:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(program)
    if is_genuine:
        total = hashlib.sha256(program).hexdigest()
        (tools / "micromamba.sha256").write_text("".join(f"{total} {e}\n" for _, e in pins))
    env = os.environ | {"ZINE_MICROMAMBA_URL": tmp_path.as_uri()}
    ended = said(tools / "install.command", env=env)
    assert (ended.returncode, (user / "ran").exists()) == (1, is_genuine)
    assert ("could not be fetched" if is_genuine else "not what was expected") in ended.stderr


def test_taken_out_of_its_folder_it_says_so(user, tmp_path):
    alone = shutil.copy(TOOLS / "install.sh", tmp_path)
    assert "Unzip the whole" in said("sh", alone).stderr
    assert not list(user.iterdir())


def test_a_system_that_is_too_old_is_named(install, monkeypatch):
    check = import_module("installer").check_system
    monkeypatch.setattr("platform.libc_ver", lambda: ("glibc", "2.17"))
    with pytest.raises(OSError, match=r"needs glibc 2\.28 or later, and this is 2\.17"):
        check()
    monkeypatch.setattr("platform.libc_ver", lambda: ("", ""))
    check()
