#!/usr/bin/env bash
# The Rust, Python and Coq checkers agree on every vector and on a sample of the mutations.
source "$(dirname "$0")/../tools.sh"
need_debian make coq ocaml-nox ocaml-findlib libcoq-core-ocaml-dev

make -s -C checker/formal
cargo run --quiet -p gamecert-tests --example differential -- 5000
