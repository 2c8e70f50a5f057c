#!/usr/bin/env bash
# The Snakemake workflow on a second-player and a first-player k, with one job killed on the way.
source "$(dirname "$0")/../tools.sh"
need_python 'snakemake==9.*'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
bin="${GAMECERT_BIN:-$PWD/target/release}"

# Stands in for gamecert, and kills the first job that it is given.
cat >"$work/gamecert" <<WRAPPER
#!/usr/bin/env bash
if [ "\$2" = prove ] && mkdir "$work/killed" 2>/dev/null; then
  "$bin/gamecert" "\$@" &
  kill -KILL \$! \$\$
fi
exec "$bin/gamecert" "\$@"
WRAPPER
chmod +x "$work/gamecert"

snakemake --snakefile workflow/Snakefile --directory "$work" --cores 2 \
  --config ks=22,33 wave=8 memory_mb=200 gamecert="$work/gamecert" checker="$bin/gamecert-check" \
  >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }

grep -q 'Trying to restart job' "$work/log"
grep 'k=22: the second player wins' "$work/out/.jobs/k022/verified.txt"
grep 'k=33: the first player wins' "$work/out/.jobs/k033/verified.txt"
test -d "$work/out/A361457/k022.parts"
ran=$(find "$work/out/.jobs/k033" -name 'job-*.txt' | wc -l)
listed=$(wc -l <"$work/out/.jobs/k033/jobs.txt")
echo "k=33 ran $ran of $listed jobs"
test "$ran" -lt "$listed"
