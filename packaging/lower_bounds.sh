#!/usr/bin/env bash
# Runs the self-check with the oldest version of each dependency that pyproject.toml allows.
set -euo pipefail
cd "$(dirname "$0")/.."

environment=$(mktemp -d)
trap 'rm -rf "$environment"' EXIT
uv venv --quiet --python 3.11 "$environment"
uv pip install --python "$environment" --no-compile-bytecode --resolution lowest-direct -r pyproject.toml --editable .
QT_QPA_PLATFORM=offscreen "$environment/bin/python" -u -X faulthandler -m dicebeast_desktop --self-check
