#!/bin/sh
# Runs this checkout on a Windows Python under Wine, as a user called Bożena Nowak.
#   (nothing)            a whole deadline by the commands and the desk, then the tests
#   pytest ARGUMENTS     other tests, as in `pytest tests/mail`
#   python ARGUMENTS     that Python, as in `python -m zine status`
#   wine ARGUMENTS       any Windows program, as in `wine cmd /c install.cmd`
# WINE_WORK names the folder in which all that is installed is kept.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
work=${WINE_WORK:-${XDG_CACHE_HOME:-$HOME/.cache}/zine-wine}
version=3.14
compiler=x86_64-w64-mingw32-gcc

export USER="Bożena Nowak" LC_ALL=C.UTF-8
export WINEPREFIX="$work/prefix" WINEDEBUG="${WINEDEBUG:--all}"
export WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe="
# Or every command would compile the program again.
unset PYTHONDONTWRITEBYTECODE
home="$WINEPREFIX/drive_c/users/$USER"
environment="$home/AppData/Local/zine-python"
packages="$environment/Lib/site-packages"

need() {
    command -v "$1" >/dev/null || { echo "This needs $1. $2" >&2; exit 1; }
}

make_prefix() {
    mkdir -p "$work"
    wine wineboot --init
    wine winecfg -v win10
    library="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    if [ ! -e "$library" ]; then
        need $compiler "On Debian: sudo apt-get install gcc-mingw-w64-x86-64-win32"
        $compiler -shared -o "$library" "$here/process_prng.c" -ladvapi32
    fi
}

conda_forge() {
    rm -rf "$work/python"
    CONDA_OVERRIDE_WIN=10 micromamba create --yes --root-prefix "$work/conda" \
        --prefix "$work/python" --platform win-64 --override-channels --channel conda-forge "$@" \
        >>"$work/conda.log"
}

make_environment() {
    need micromamba "conda-forge publishes it."
    rm -rf "$environment"
    conda_forge python=$version pango glib || {
        echo "Pango for Windows could not be had, so no page will be typeset." >&2
        conda_forge python=$version
    }
    mv "$work/python" "$environment"
}

install_packages() {
    uv=${UV:-$checkout/.venv/bin/uv}
    need "$uv" "Run make, or set UV to that program."
    "$uv" pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version $version \
        --target "$packages" --constraints "$checkout/requirements.txt" --editable "$checkout" \
        pytest pytest-xdist hypothesis aiosmtpd trustme playwright axe-playwright-python
    # uv wrote the checkout's path as Linux has it.
    echo "Z:$checkout" >"$(echo "$packages"/*postal_zine.pth)"
    # Python can do without WMI, which Wine 8 does not answer, and CopyFile2, which it lacks.
    echo "import sys, _winapi; sys.modules['_wmi'] = None; vars(_winapi).pop('CopyFile2', None)" \
        >"$packages/wine.pth"
}

# once STEP FILE...: again only if one of the files has changed.
once() {
    step=$1
    shift
    state=$(echo "$checkout $version" | cat - "$@" | cksum)
    if [ "$(cat "$work/$step.done" 2>/dev/null)" != "$state" ]; then
        $step
        echo "$state" >"$work/$step.done"
    fi
}

# Wine's programs cannot write to a file that the shell has opened, so they are given a pipe.
windows() {
    status=$({ { wine "$@" 2>&1 4>&- && echo 0 >&4 || echo $? >&4; } | cat >&3; } 4>&1)
    return "$status"
} 3>&1

python() {
    windows "C:/users/$USER/AppData/Local/zine-python/python.exe" "$@"
}

pytest() {
    cd "$checkout"
    # With one core a build starts no worker, which would not know to skip the layout.
    export PYTHON_CPU_COUNT=1 PYTHONPATH="Z:$here"
    python -m pytest -p under_wine -q -ra "$@" </dev/null
}

need wine "On Debian: sudo apt-get install --no-install-recommends wine wine64"
once make_prefix
once make_environment
once install_packages "$here/run.sh" "$checkout/requirements.txt" "$checkout/pyproject.toml"

case ${1:-} in
python) shift; python "$@" ;;
wine) shift; windows "$@" ;;
pytest) shift; pytest "$@" ;;
"") pytest tools/wine tests/source tests/accounts tests/postroom tests/play ;;
*) echo "See the top of $0 for what it takes." >&2; exit 2 ;;
esac
