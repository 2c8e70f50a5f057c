# Tests on three systems, and on a tag such as v0.1.0 a release with their programs and wheels.
# This workflow is linted, but it has not run on GitHub yet.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked --workspace
      - run: cargo build --locked --release -p gamecert -p gamecert-check
      - uses: ./
        with:
          claims: certificates/b361457.txt
          sequence: A361457
          require: 1..53
          program: target/release/gamecert
      - run: bash .github/pack-release.sh target/release dist
      - uses: actions/upload-artifact@v7
        with:
          name: programs-${{ matrix.os }}
          path: dist/*.tar.gz
          if-no-files-found: error

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15-intel, macos-latest, windows-latest, windows-11-arm]
        options: [""]
        # zig links against an old glibc, which clusters often have. The sdist is needed once.
        include:
          - os: ubuntu-24.04
            options: --zig --compatibility manylinux2014 --sdist
          - os: ubuntu-24.04-arm
            options: --zig --compatibility manylinux2014
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install 'maturin[zig]==1.*'
      - run: maturin build --release --out dist ${{ matrix.options }}
      - run: pip install dist/*.whl
      - run: python python/tests/notebook.py
      - run: |
          gamecert new my
          gamecert prove --rules my.py 1..10 --out out
          gamecert-check out
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [build, wheel]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum -- *.tar.gz *.whl >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
