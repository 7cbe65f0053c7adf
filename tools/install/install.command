#!/bin/sh
# Installs or upgrades zine on a Mac, when it is double-clicked.
exec sh "$(dirname "$0")/install.sh"
