#!/usr/bin/env bash
# ruff on all Python code, and mypy on all but the tests.
source "$(dirname "$0")/../tools.sh"
need_python 'ruff==0.14.*' 'mypy==1.18.*'

ruff check .
ruff format --check .
git ls-files '*.py' | grep -Ev '(^|/)tests/|^(sequences|cli/templates|python/gamecert)/' | xargs -n 1 mypy --strict
git ls-files 'tests/bench/*.py' | xargs -n 1 mypy --strict
for system in linux darwin win32; do
  mypy --strict --platform $system python/gamecert
done
# Given a folder, mypy takes the stub in place of this file.
mypy --strict python/gamecert/__init__.py
MYPYPATH=python mypy --strict sequences cli/templates
