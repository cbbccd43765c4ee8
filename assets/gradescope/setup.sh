#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder. Install any library that students may use here.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")

if ! command -v python3 >/dev/null; then
  apt-get update
  apt-get install -y python3
fi
python3 -c 'import sys; sys.exit(sys.version_info < (3, 9) and "Recreo needs Python 3.9: choose a newer base image")'
chmod +x "$root/source/recreo"
"$root/source/recreo" --version
