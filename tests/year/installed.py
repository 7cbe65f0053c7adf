"""An editor whose `zine` came from the wheel. Run as a program, this is where the commands run."""

import json
import os
import subprocess
import sys
import sysconfig
from contextlib import contextmanager, nullcontext
from dataclasses import astuple
from pathlib import Path

from editor import CHECKOUT, Editor, Ran, tool
from no_layout import without_layout


class Installed(Editor):
    """One interpreter serves every command, since loading the typesetter costs more than a page."""

    lays_out = True

    def __init__(self, home, interpreter, env):
        super().__init__(home)
        self._script, self._interpreter, self.env = home / "site/bin/zine", interpreter, env

    def run(self, *args, stdin=""):
        request = json.dumps([str(self.root), list(map(str, args)), stdin, self.lays_out])
        print(request, file=self._interpreter.stdin, flush=True)
        return Ran(*json.loads(self._interpreter.stdout.readline()))

    def script(self, *args):
        """Through the command that pip wrote, in a process of its own."""
        command = [sys.executable, "-S", self._script, *args]
        subprocess.run(command, cwd=self.root, env=self.env, check=True)


@contextmanager
def installed(home):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    tool(*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", home, CHECKOUT)
    site = home / "site"
    tool(*pip, "install", "--no-deps", "--no-compile", "--target", site, *home.glob("*.whl"))
    # -S keeps the editable install out, so only the wheel can supply the package.
    path = os.pathsep.join(map(str, (site, sysconfig.get_path("purelib"), CHECKOUT / "tests")))
    env = {**os.environ, "PYTHONPATH": path}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-S", __file__], env=env, **pipes) as interpreter:
        yield Installed(home, interpreter, env)


if __name__ == "__main__":
    for line in sys.stdin:
        root, args, stdin, lays_out = json.loads(line)
        with nullcontext() if lays_out else without_layout():
            ran = Editor(Path(root)).run(*args, stdin=stdin)
        print(json.dumps(astuple(ran)), flush=True)
