name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --no-self-update
      - run: rustup default 1.95
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
      - name: Start the app once
        if: runner.os != 'Linux'
        shell: bash
        run: cargo build --locked && packaging/start-once target/debug/pig-tac-toe
      - name: A flag's output reaches a file that cmd redirects it to
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          target\debug\pig-tac-toe.exe --print-settings > settings.txt
          findstr goal settings.txt

  # The pictures and the real window, on the system that the pictures were made on.
  window:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: rustup component add clippy rustfmt
      - run: bash .ci/run

  licences:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: cargo install --locked cargo-deny@0.19.0
      - run: cargo deny check licenses
      - run: python3 scripts/licences.py >/dev/null
