name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONUTF8: "1"

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: docker://rhysd/actionlint:1.7.12

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
          cache: npm
      - run: python dev.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux that Qt allows, since the program needs its builder's C library.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: python dev.py build
      - name: Play it on a minimal root
        if: runner.os == 'Linux'
        run: sudo --preserve-env=LD_LIBRARY_PATH "$(command -v python)" dev.py smoke
      - name: Run its commands
        if: runner.os != 'Linux'
        run: python dev.py smoke
      - uses: actions/upload-artifact@v5
        with:
          name: table-companion-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/companion
            dist/companion.exe
            dist/table-companion-*
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: smoke-pictures-${{ runner.os }}
          if-no-files-found: ignore
          path: build/smoke
