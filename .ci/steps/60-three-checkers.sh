#!/usr/bin/env bash
# The Rust, Python and Coq checkers agree on every vector and on a sample of the mutations, and on
# forgeries of each rule.
source "$(dirname "$0")/../tools.sh"
need_debian make coq ocaml-nox ocaml-findlib libcoq-core-ocaml-dev
need_python 'blake3==1.*'

alone coq make -s -C checker/formal
# With the whole workspace, so that the build of the tests serves.
cargo build --quiet --workspace --example differential
target/debug/examples/differential 5000
python3 python/tests/three_checkers.py target/release checker/formal/build/gamecert-verified
