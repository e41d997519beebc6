# Builds the archives and wheels of a tag, tries each on its own system, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-24.04 }
          - { target: x86_64-pc-windows-gnu, system: ubuntu-24.04 }
          - { target: aarch64-apple-darwin, system: macos-15 }
          - { target: x86_64-apple-darwin, system: macos-15-intel }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'macOS'
        run: brew install coreutils
      - if: contains(matrix.target, 'windows')
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
      - run: scripts/dist ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/packages
          if-no-files-found: error

  try:
    needs: build
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-22.04 }
          - { target: x86_64-pc-windows-gnu, system: windows-2022 }
          - { target: aarch64-apple-darwin, system: macos-15 }
          - { target: x86_64-apple-darwin, system: macos-15-intel }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.target }}
      - shell: bash
        run: |
          pip install --no-index ./*.whl
          for game in one.js two.py; do
            ficha new "$game"
            ficha check "$game"
          done

  publish:
    needs: try
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes "See CHANGELOG.md." ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
