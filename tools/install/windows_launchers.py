"""What starts and removes the program on Windows. Run as a script, it takes away the icons."""

import ctypes
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from uuid import UUID

if sys.platform == "win32":
    import winreg

# They name no folder, since a batch file is read in a code page that may lack the editor's name.
_PYTHON = ('set /p zine_version=<"%~dp0..\\current.txt"', 'set "PYTHONHOME="', 'set "PYTHONPATH="')
_RUN = '"%~dp0..\\versions\\%zine_version%\\python.exe" -s -P'
_FOLDERS = " ".join(f'"%~dp0..\\{name}"' for name in ("versions", "downloads", "bin"))
_PLACE = (
    'set "ZINE_LAUNCHER=%~dp0zine.cmd"',
    'for %%d in ("%~dp0..") do set "ZINE_INSTALLED=%%~fd"',
)
SCRIPTS = {
    "zine.cmd": (*_PLACE, *_PYTHON, f"{_RUN} -m zine %*"),
    "zine-desk.cmd": (
        *(*_PLACE, *_PYTHON, "title zine", 'cd /d "%USERPROFILE%"'),
        *(f"{_RUN} -m zine serve --choose", "if %errorlevel% neq 0 pause"),
    ),
    "zine-remove.cmd": (
        'set /p "answer=Remove the program? Your zines will stay where they are. Type yes: "',
        'if /i not "%answer%"=="yes" exit /b 1',
        *(*_PYTHON, f'{_RUN} "%~dp0..\\remove_icons.py"', 'cd /d "%USERPROFILE%"'),
        'for %%f in (current.txt install.log zine.ico remove_icons.py) do del "%~dp0..\\%%f"',
        # On one line, which is read before this file goes.
        f'rmdir /s /q {_FOLDERS} & rmdir "%~dp0.." 2>nul & echo zine is removed. & exit',
    ),
}
_LISTED = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\postal-zine"
# CSIDL_PROGRAMS and CSIDL_DESKTOPDIRECTORY. OneDrive may have moved the second.
_PLACES = (0x02, 0x10)
_SHELL_LINK, _I_SHELL_LINK, _I_PERSIST_FILE = (
    UUID(f"{first}-0000-0000-c000-000000000046").bytes_le
    for first in ("00021401", "000214f9", "0000010b")
)
# Each method's place in its interface.
_QUERY_INTERFACE, _SET_ICON_LOCATION, _SET_PATH, _SAVE = 0, 17, 20, 6


def write_scripts(home: Path) -> None:
    (home / "bin").mkdir(exist_ok=True)
    for name, lines in SCRIPTS.items():
        content = "\r\n".join(["@echo off", "setlocal", *lines, ""]).encode()
        # One may be running, and is read line by line.
        if not (path := home / "bin" / name).is_file() or path.read_bytes() != content:
            path.write_bytes(content)
    shutil.copyfile(__file__, home / "remove_icons.py")


def _shortcuts() -> list[Path]:
    found = []
    for place in _PLACES:
        folder = ctypes.create_unicode_buffer(260)
        if ctypes.windll.shell32.SHGetFolderPathW(None, place, None, 0, folder) == 0:
            found.append(Path(folder.value, "zine.lnk"))
    return found


def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
    methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
    kinds = [ctypes.c_void_p] * (1 + len(arguments))
    ctypes.WINFUNCTYPE(ctypes.HRESULT, *kinds)(methods[method])(interface, *arguments)


def _write_shortcut(path: Path, target: Path, icon: Path) -> None:
    """Through COM, since the scripting host's shortcuts lose letters outside the code page."""
    link, file = ctypes.c_void_p(), ctypes.c_void_p()
    ctypes.oledll.ole32.CoInitialize(None)
    ctypes.oledll.ole32.CoCreateInstance(_SHELL_LINK, None, 1, _I_SHELL_LINK, ctypes.byref(link))
    _call(link, _SET_PATH, str(target))
    _call(link, _SET_ICON_LOCATION, str(icon), 0)
    _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
    _call(file, _SAVE, str(path), 1)


def _put_on_path(folder: Path, is_wanted: bool) -> None:
    """The editor's own PATH, with its other entries just as they were."""
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        entries, kind = [], winreg.REG_EXPAND_SZ
        with suppress(FileNotFoundError):
            value, kind = winreg.QueryValueEx(key, "Path")
            entries = [each for each in value.split(";") if each and Path(each) != folder]
        wanted = [*entries, str(folder)] if is_wanted else entries
        winreg.SetValueEx(key, "Path", 0, kind, ";".join(wanted))
    # WM_SETTINGCHANGE, to every window, waiting a second at most for one that hangs.
    ctypes.windll.user32.SendMessageTimeoutW(0xFFFF, 0x1A, 0, "Environment", 2, 1000, None)


def add_icons(home: Path) -> list[str]:
    from icon import save_icon

    icon = save_icon(home / "zine.ico")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _LISTED) as key:
        remover = f'"{home / "bin" / "zine-remove.cmd"}"'
        facts = {"DisplayName": "zine", "DisplayIcon": str(icon), "UninstallString": remover}
        for name, value in facts.items():
            winreg.SetValueEx(key, name, 0, winreg.REG_SZ, value)
    _put_on_path(home / "bin", is_wanted=True)
    for shortcut in _shortcuts():
        _write_shortcut(shortcut, home / "bin" / "zine-desk.cmd", icon)
    return ["Open zine from the Start menu, or from its icon on the desktop."]


if __name__ == "__main__":
    for shortcut in _shortcuts():
        shortcut.unlink(missing_ok=True)
    _put_on_path(Path(__file__).resolve().parent / "bin", is_wanted=False)
    with suppress(FileNotFoundError):
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, _LISTED)
