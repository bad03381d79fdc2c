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
        os: [ubuntu-24.04, windows-latest, macos-latest]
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
        include:
          # The program needs its builder's C library, so it is built on the oldest Linux that it
          # supports, whatever the runner has. The smoke test needs the right to mount.
          - os: ubuntu-latest
            image: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.image }} # with none, the job runs on the runner itself
      options: --privileged
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: python dev.py build
      - run: python dev.py smoke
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

  release:
    if: github.ref_type == 'tag'
    needs: [lint, test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: table-companion-*
          path: builds
      - name: Name each single file for its system, as its archive is
        run: |
          mkdir release
          for build in builds/*; do
            # This fails if the tag is not the program's version.
            archive=$(ls "$build/table-companion-${GITHUB_REF_NAME#v}"-*)
            name=$(basename "$archive" | sed -E 's/^table-//; s/\.(zip|tar\.gz)$//')
            single=$(ls "$build"/companion*)
            mv "$archive" release/
            mv "$single" "release/$name${single##*/companion}"
          done
      - name: Attach them to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
