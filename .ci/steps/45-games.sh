#!/usr/bin/env bash
# The starts of values.tsv through the two programs, from an empty folder, with slow ones that the
# tests leave out. A search that dies or passes the cap fails the step.
source "$(dirname "$0")/../tools.sh"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

too_slow='sum-removal k=(3[5-9]|40)|divisor-removal k=1[12].|.*queens;n=13|cram rows=5;cols=[89]'
python3 tests/bench/games.py values --cap 60 --out "$scratch/out" --leave-out "$too_slow"

# The same script must fail if one search dies without a word.
ln -s "$GAMECERT_BIN/gamecert-check" "$scratch/"
cat >"$scratch/gamecert" <<WRAPPER
#!/usr/bin/env bash
case "\$*" in *"=k=9 "*) kill -KILL \$\$ ;; esac
exec "$GAMECERT_BIN/gamecert" "\$@"
WRAPPER
chmod +x "$scratch/gamecert"
if GAMECERT_BIN="$scratch" python3 tests/bench/games.py values --out "$scratch/out" \
  --leave-out '(?!sum-removal k=.$).*' >"$scratch/log"; then
  echo "a search that was killed went unnoticed"
  exit 1
fi
grep -q '^9 of 10 starts agree' "$scratch/log"
