#!/usr/bin/env bash
# The audit step of action.yml. It must run on macOS's bash 3.2 too.
set -euo pipefail

fail() {
  local message=${1//%/%25}
  echo "::error title=gamecert audit::${message//\#\#\[/\#\# [}"
  exit 2
}

# GitHub does not enforce `required`, and an empty range would let a shrunken file pass.
[ -n "${INPUT_SEQUENCE:-}${INPUT_RULES:-}" ] || fail "the input 'sequence' is missing, and so is 'rules'"
[ -n "${INPUT_REQUIRE:-}" ] || fail "the input 'require' is missing"

shopt -s nullglob
shopt -s globstar 2>/dev/null || [[ ${INPUT_CLAIMS:-} != *'**'* ]] || fail "this bash has no ** globs"

claims=()
while read -r pattern; do
  [ -n "$pattern" ] || continue
  if [ -f "$pattern" ]; then
    matches=("$pattern")
  else
    # With no IFS the glob expands, and a space stays part of the name.
    # shellcheck disable=SC2206
    { IFS='' && matches=($pattern) && unset IFS; }
  fi
  [ -e "${matches[0]:-}" ] || fail "no file matches '$pattern'"
  for file in "${matches[@]}"; do
    [ "$file" != - ] || file=./-
    claims+=("$file")
  done
done < <(tr -d '\r' <<<"${INPUT_CLAIMS:-}")
[ "${#claims[@]}" -gt 0 ] || fail "the input 'claims' is missing"

summary=$(mktemp)
trap 'rm -f "$summary"' EXIT
options=(
  "--certificates=${INPUT_CERTIFICATES:-certificates}"
  "--require=$INPUT_REQUIRE"
  "--markdown=$summary"
)
[ -z "${INPUT_SEQUENCE:-}" ] || options+=("--sequence=$INPUT_SEQUENCE")
[ -z "${INPUT_RULES:-}" ] || options+=("--rules=$INPUT_RULES")
[ -z "${INPUT_JUNIT:-}" ] || options+=("--junit=$INPUT_JUNIT")

status=0
"${INPUT_PROGRAM:-$RUNNER_TEMP/gamecert/bin/gamecert}" audit "${options[@]}" -- "${claims[@]}" ||
  status=$?
cat "$summary" >>"${GITHUB_STEP_SUMMARY:-/dev/null}"
exit "$status"
