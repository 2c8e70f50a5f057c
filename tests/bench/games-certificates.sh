#!/usr/bin/env bash
# Writes the shipped certificates of all but A361457's winners. Files that verify are kept, and
# each gets a row in the ledger. The k left out are shipped as packs.
# Usage: tests/bench/games-certificates.sh [FOLDER], after cargo build --release.
set -euo pipefail
root="$(dirname "$0")/../.."
out="${1:-$root/certificates}"

record() {
  "${GAMECERT_BIN:-$root/target/release}/gamecert" prove --out "$out" --ledger "$out/ledger.tsv" \
    "$@" | sed -n 1p
}
prove() { record --game "$@"; }

prove A393927 2..107,109,112..115,118,120..123,126..128
prove A002187 0..70
prove A316533 5..40,42
prove A316632 1..34
prove A344227 0..13
prove A361457 --grundy 1..36
prove sum-removal --misere 1..45 --memory 9G
record --rules "$root/sequences/sums_to_four.py" 1..49,51,52,54,55
prove cram --params='rows=4' --grundy 4..10
prove cram --params='rows=5' --grundy 5..8
prove cram --params='rows=6' --grundy 6

prove annihilation --params='n=6;arcs=1,0/2,0/2,1/3,1/4,0/4,2/4,3/5,0/5,1/5,2' --grundy
prove nim 0..15,0..15,0..15
prove nim-adjoined --params='vectors=1,3,0' 0..15,0..15,0..15
prove subtraction-pass --params='n=3' 0..1000,0..1
prove slow-nim --params='n=4;a=1,4' 0..9,0..9,0..9,0..9
prove chocolate-triangle --params='k=3' 0..20,0..13,0..20
prove chocolate-step --params='k=2' 0..31,0..63
prove lexicode --params='d=3' 0..4095
prove lexicode --params='d=4' 0..4095
prove wythoff 0..21,0..34
prove wythoff-w --params='k=2' 0..60,0..60
prove wythoff-t --params='k=1' 0..60,0..60
prove wythoff-pass 0..60,0..60,0..1
prove wythoff-terminal --params='k=2' 0..60,0..60
prove wythoff-heaps --params='k=3' 0..15,0..15,0..15
prove wythoff-st --params='s=2;t=2' 0..70,0..70
prove invariant-star --params='alpha=phi' 0..60,0..60
prove chromatic-nim --params='red=beatty-phi' 0..60,0..60
