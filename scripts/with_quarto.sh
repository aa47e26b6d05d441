#!/usr/bin/env bash
# Run a command with Quarto on the path: the one installed, or else conda-forge's, through micromamba.
set -euo pipefail
if command -v quarto >/dev/null; then
    exec "$@"
elif command -v micromamba >/dev/null; then
    prefix=${QUARTO_PREFIX:-$PWD/.cache/quarto}
    [ -x "$prefix/bin/quarto" ] || micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge quarto=1.9
    exec micromamba run --prefix "$prefix" "$@"
fi
echo "The docs need Quarto (quarto.org), or micromamba to fetch it." >&2
exit 1
