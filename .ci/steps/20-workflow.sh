#!/usr/bin/env bash
# The Snakemake workflow on a second-player and a first-player k, with one job of each kind killed,
# and on another game.
source "$(dirname "$0")/../tools.sh"
need_python 'snakemake==9.*'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Stands in for a program. It notes its arguments, and kills the first job of each kind.
stand_in() {
  local name=$1 program=$2 kind=$3
  cat >"$work/bin/$name" <<WRAPPER
#!/usr/bin/env bash
echo "\$*" >>"$work/calls"
if [ -n "$kind" ] && mkdir "$work/killed-$kind" 2>/dev/null; then
  "$program" "\$@" &
  kill -KILL \$! \$\$
fi
exec "$program" "\$@"
WRAPPER
  chmod +x "$work/bin/$name"
}
mkdir "$work/bin"
stand_in gamecert "$GAMECERT_BIN/gamecert" "\$2"
stand_in gamecert-check "$GAMECERT_BIN/gamecert-check" check
stand_in cat "$(command -v cat)" "\$([[ \$2 == */job-* ]] && echo wave)"

PATH="$work/bin:$PATH" snakemake --snakefile workflow/Snakefile --directory "$work" --cores 2 \
  --config ks=22,33 wave=8 memory_mb=500 >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }

ls -d "$work"/killed-{split,prove,wave,merge,check} >/dev/null
grep 'k=22: the second player wins' "$work/out/.jobs/k022/verified.txt"
grep 'k=33: the first player wins' "$work/out/.jobs/k033/verified.txt"
test -d "$work/out/A361457/k022.parts"
ran=$(find "$work/out/.jobs/k033" -name 'job-*.txt' | wc -l)
listed=$(wc -l <"$work/out/.jobs/k033/jobs.txt")
echo "k=33 ran $ran of $listed jobs"
test "$ran" -lt "$listed"
# No job of one k runs beside a checkpoint of another.
grep -o -E '\b(k?022|k?033)\b' "$work/calls" | tr -d k | sort -c

snakemake --snakefile workflow/Snakefile --directory "$work" --cores 2 \
  --config ks=3 game=cram params=rows=2 gamecert="$GAMECERT_BIN/gamecert" >"$work/log" 2>&1 ||
  { cat "$work/log"; exit 1; }
grep 'cram rows=2;cols=3: the first player wins' "$work"/out/.jobs/*/k003/verified.txt

# The cap leaves room in the job's 500 MB for two Snakemake processes.
test "$(grep -o -e '--memory .*' "$work/calls" | sort -u)" = '--memory 200M'
