#!/usr/bin/env bash
# The Rust, Python and Coq checkers agree on every vector and on a sample of the mutations, and on
# forgeries of each rule.
source "$(dirname "$0")/../tools.sh"
need_debian make coq ocaml-nox ocaml-findlib libcoq-core-ocaml-dev
need_python 'blake3==1.*'

alone coq make -s -C checker/formal
# With the same packages as the tests, so that their build serves.
cargo build --quiet "${AS_TESTED[@]}" --example differential
target/release/examples/differential 5000
python3 python/tests/three_checkers.py "$GAMECERT_BIN" checker/formal/build/gamecert-verified
