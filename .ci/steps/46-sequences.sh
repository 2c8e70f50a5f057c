#!/usr/bin/env bash
# Proves a prefix of each rules file in sequences/, and audits the published terms against it.
# Then audits the shipped proofs: those that are quick to check, or with --all every one.
source "$(dirname "$0")/../tools.sh"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

rows() { grep -v '^#' "$1" | tail -n +2; }

# Terms written n:term may have gaps, which a b-file may not, so each gets a file.
audit_each() {
  local name=$1 terms=$2 proofs=$3 claims
  claims="$(mktemp -d -p "$scratch")"
  for term in ${terms//,/ }; do
    printf 'n a(n)\n%s\n' "${term/:/ }" >"$claims/${term%:*}.txt"
  done
  gamecert audit "$claims"/*.txt --rules "sequences/$name.py" --certificates "$proofs"
}

# The terms from the offset on, as far as the last k that is proved.
audit_prefix() {
  local name=$1 terms=$2 proofs=$3 index=$4 proved=$5
  local last=${proved##*.} is_list=0
  if grep -q '^def listed' "sequences/$name.py"; then is_list=1; fi
  {
    ((!is_list)) || echo "# complete through k = $last"
    for term in ${terms//,/ }; do
      ((is_list ? term > last : index > last)) || echo "$index $term"
      index=$((index + 1))
    done
  } | gamecert audit - --rules "sequences/$name.py" --certificates "$proofs" --require "$proved"
}

diff <(rows sequences/published.tsv | cut -f 1 | sort) <(basename -s .py sequences/*.py | sort)

while read -r name offset _ proved terms; do
  gamecert prove --rules "sequences/$name.py" "$proved" --out "$scratch/$name" >/dev/null
  case $terms in
    *:*) audit_each "$name" "$terms" "$scratch/$name" ;;
    *) audit_prefix "$name" "$terms" "$scratch/$name" "$offset" "$proved" ;;
  esac
done < <(rows sequences/published.tsv)

while read -r name is_quick terms; do
  if [ "$is_quick" = yes ] || [ "${1:-}" = --all ]; then
    audit_each "$name" "$terms" "sequences/proofs/$name"
  fi
done < <(rows sequences/proofs/terms.tsv)

# 35-certificates.sh verifies every proof of a board. The first terms show that the files still trace to them.
for b_file in certificates/*/b*.txt; do
  name=$(basename "$(dirname "$b_file")") proofs="$scratch/shipped"
  mkdir -p "$proofs" && cp -r "certificates/$name" "$proofs"
  if [ "${1:-}" = --all ]; then
    find "certificates/$name" -name '*.gpack' -exec gamecert unpack {} --out "$proofs" \;
  else
    sed -i '9,$d' "$proofs/$name/${b_file##*/}"
  fi
  gamecert audit "$proofs/$name/${b_file##*/}" --rules "sequences/$name.py" \
    --certificates "$proofs/$name"
done
