# A tag such as v0.2.0 builds the three desktop archives and the page, and attaches them to a release.
name: Release

on:
  push:
    tags: ["v*"]

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest image gives the executable that runs on the most systems.
          - { name: linux, os: ubuntu-22.04 }
          - { name: windows, os: windows-latest }
          - { name: macos, os: macos-latest }
          - { name: web, os: ubuntu-latest }
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: matrix.name != 'web'
        run: scripts/release-archive out
      - if: matrix.name == 'web'
        run: |
          scripts/web recreo-web
          web/test/run recreo-web
          mkdir out
          zip -r "out/recreo-${GITHUB_REF_NAME#v}-web.zip" recreo-web
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: out

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: out
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" out/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
