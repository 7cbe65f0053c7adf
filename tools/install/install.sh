#!/bin/sh
# Installs or upgrades zine on Linux or macOS. This only fetches a Python, which runs installer.py.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
home=${ZINE_INSTALL_IN:-${XDG_DATA_HOME:-$HOME/.local/share}}/zine-program
releases=${ZINE_MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/download}
stop() { printf '\n%s\nNothing that you had has been changed.\n' "$1" >&2; exit 1; }

[ -f "$here/../../pyproject.toml" ] || stop "Unzip the whole of zine's folder, and run this where it is."
system=$(uname -sm | sed 's/Linux /linux-/; s/Darwin /osx-/; s/x86_64/64/')
pin=$(grep "/micromamba-$system\$" "$here/micromamba.sha256") || stop "There is no installer for $system."
mkdir -p "$home/downloads"
mamba=$home/downloads/micromamba
is_right() { { sha256sum || shasum -a 256; } 2>/dev/null <"$mamba" | grep -q "^${pin% *}"; }

echo "Fetching Python and Pango. This may take some minutes."
if ! { [ -f "$mamba" ] && is_right; }; then
    from=$releases/${pin#* }
    if command -v curl >/dev/null; then curl -fsSLo "$mamba" "$from"; else wget -qO "$mamba" "$from"; fi ||
        stop "$from could not be fetched. Check your connection, and run this again."
    is_right || stop "What came from $from is not what was expected, so it was not run."
fi
chmod +x "$mamba"
new=$home/versions/$(date +%Y%m%d-%H%M%S)
CONDA_PKGS_DIRS=$home/downloads/pkgs "$mamba" create -qy -r "$home/downloads" -p "$new" \
    --override-channels -c conda-forge -f "$here/environment.yml" ||
    stop "Python and Pango could not be fetched. Check your connection and free space, and run this again."
exec "$new/bin/python" -E -s -B -X utf8 "$here/installer.py"
