#!/usr/bin/env bash
# The GitHub workflow and action, and what a release holds: programs, man pages and completions.
source "$(dirname "$0")/../tools.sh"
need_debian shellcheck groff-base zsh
need_conda actionlint actionlint
PATH="$TOOLS/actionlint/bin:$PATH"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# actionlint reads action.yml through the workflow that uses it.
actionlint .github/workflows/*.yml
# shellcheck disable=SC2016
sed -n '/^```yaml github$/,/^```$/{/^```/!p;}' docs/checking.md | actionlint -
shellcheck .github/*.sh .github/action/*.sh .ci/*-*.sh

# Git on Windows may check a symbolic link out as text, which a package would then carry.
if git ls-files --stage | grep '^120000'; then
  echo "error: the repository must hold no symbolic link" >&2
  exit 1
fi
# The root package must build from its `include` list alone.
package=(cargo package --quiet --locked --allow-dirty --target-dir "$scratch/packed")
"${package[@]}" -p gamecert-bundled
"${package[@]}" --no-verify --workspace --exclude gamecert-tests --exclude gamecert-web
for crate in "$scratch"/packed/package/*.crate; do
  bash .ci/check-source-package.sh "$crate"
done

bash .github/pack-release.sh "$GAMECERT_BIN" "$scratch/dist"
tar -xzf "$scratch"/dist/*.tar.gz -C "$scratch" --strip-components 1
cd "$scratch"
for program in gamecert gamecert-check; do
  "./$program" --version | grep -x "$program [0-9.]*"
  "./$program" --help | grep -c '^Examples:\|^Exit codes' | grep -qx 2
  groff -man -Tascii -P-cbou "man/$program.1" | grep -c 'Exit codes' >/dev/null
  bash -c "source completions/$program.bash && complete -p $program"
  zsh -n "completions/$program.zsh"
done
# shellcheck disable=SC2016
bash -c 'source completions/gamecert.bash; COMP_WORDS=(gamecert audit --cert) COMP_CWORD=2
  _gamecert gamecert --cert audit; [ "${COMPREPLY[*]}" = --certificates ]'
