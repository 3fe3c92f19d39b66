name: Build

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

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the package needs no newer C library.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - name: Lint, test and drive the real window
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --locked
      - run: cargo build --locked --release
      - run: mkdir dist

      - name: Make the Debian package
        if: runner.os == 'Linux'
        run: |
          scripts/licences
          target/release/nqueens manual assets/man
          git diff --exit-code assets
          cargo install --locked cargo-deb
          cargo deb --no-build --output dist/
          sudo apt-get install --yes --no-install-recommends lintian
          lintian --fail-on error dist/*.deb
      - name: Make the zip
        if: runner.os == 'Windows'
        run: |
          7z a dist/nqueens-windows.zip ./target/release/nqueens.exe ./target/release/nqueensw.exe \
            README.md LICENSE-* ./assets/third-party-licences.txt docs
      - name: Make the app bundle
        if: runner.os == 'macOS'
        run: |
          scripts/bundle-macos target/release/nqueens target
          ditto -c -k --keepParent target/N-Queens.app dist/nqueens-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
