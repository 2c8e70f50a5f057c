#!/usr/bin/env bash
# Proves a prefix of each rules file in sequences/, and audits the published terms against it.
source "$(dirname "$0")/../tools.sh"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
gamecert=target/release/gamecert

# The published terms as a b-file, as far as the last k that is proved.
b_file() {
  local rules=$1 index=$2 last=${3##*[.,]} terms=$4 is_list=0
  grep -q '^def listed' "$rules" && is_list=1 && echo "# complete through k = $last"
  for term in ${terms//,/ }; do
    [[ $term != *:* ]] || index=${term%:*}
    ((is_list ? term > last : index > last)) || [ "$term" = _ ] || echo "$index ${term#*:}"
    index=$((index + 1))
  done
}

rows="$(grep -v '^#' sequences/published.tsv | tail -n +2)"
diff <(cut -f 1 <<<"$rows" | sort) <(basename -s .py sequences/*.py | sort)

while read -r name offset _ proved terms; do
  rules="sequences/$name.py"
  b_file "$rules" "$offset" "$proved" "$terms" >"$scratch/$name.txt"
  "$gamecert" prove --rules "$rules" "$proved" --out "$scratch/$name" >/dev/null
  "$gamecert" audit "$scratch/$name.txt" --rules "$rules" --certificates "$scratch/$name" \
    --require "$proved"
done <<<"$rows"
