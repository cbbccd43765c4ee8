# A tag such as v0.2.0 builds the wheels, the desktop archives and the page, attaches them to a release,
# and publishes the page. In the repository's settings, Pages must take its source from GitHub Actions,
# and the github-pages environment must allow tags.
name: Release

on:
  push:
    tags: ["v*"]

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/release-archive "$(scripts/wheel out)"
      - name: Try the wheel
        working-directory: ${{ runner.temp }}
        run: |
          python -m pip install --no-index --find-links "$GITHUB_WORKSPACE/out" recreo
          python -c "import recreo"
          recreo solve maze/03-pillar --agent tremaux
          recreo grade astar "$GITHUB_WORKSPACE/tests/classes/astar/right.py"
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ runner.os }}
          path: out

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: |
          scripts/web recreo-web
          web/test/run recreo-web
          zip -r "recreo-${GITHUB_REF_NAME#v}-web.zip" recreo-web
      - uses: actions/upload-artifact@v4
        with:
          name: download-web
          path: recreo-*-web.zip
      - uses: actions/upload-pages-artifact@v4
        with:
          path: recreo-web

  publish:
    needs: [desktop, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.page.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          path: out
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" out/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - id: page
        uses: actions/deploy-pages@v4
