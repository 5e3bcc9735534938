# On a tag such as v0.2.0, drafts a release with the wheels, the commands and the app's file.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin, is-foreign: true }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      COMMAND: prunetree${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: '3.11'
      - name: Build the command
        run: |
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET"
          mkdir dist
          cp "target/$TARGET/release/$COMMAND" .
          tar -czf "dist/prunetree-$TARGET.tar.gz" "$COMMAND" LICENSE
          cargo clean
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
      - name: Try both
        if: ${{ !matrix.is-foreign }}
        run: |
          "./$COMMAND" lesson alpha-beta -o lecture.pdf
          pip install dist/*.whl
          python -c "import prunetree; assert prunetree.search('bags').value == 6"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  app:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: scripts/build-app
      - uses: actions/upload-artifact@v4
        with:
          name: app
          path: target/app/prunetree.html

  draft:
    if: github.ref_type == 'tag'
    needs: [build, app]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
