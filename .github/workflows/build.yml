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
  test-linux:
    # Its default Java is 17, which the exported programs need.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - name: Lint, test and drive the real window
        run: .ci/run
      - name: Check that the generated files are current
        run: |
          scripts/licences
          target/debug/nqueens manual assets/man
          git diff --exit-code assets

  package-linux:
    runs-on: ubuntu-24.04
    # A program needs the C library that it was linked with, or a later one. This has glibc 2.35.
    container: ubuntu:22.04
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Install the tools
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl git lintian
          curl --proto =https --silent --show-error --fail https://sh.rustup.rs |
            sh -s -- -y --profile minimal --default-toolchain "$RUSTUP_TOOLCHAIN"
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v7
      - run: cargo build --locked --release
      - run: mkdir dist
      - name: Make the tarball
        run: scripts/bundle-linux target/release dist
      - name: Make the Debian package
        run: |
          cargo install --locked cargo-deb --version 3.8.0
          cargo deb --no-build --output dist/
          lintian --allow-root --fail-on error dist/*.deb
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/

  windows:
    runs-on: windows-latest
    steps:
      # Text files are built into the program and its tests, so their line ends must stay as they are.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked
      - run: cargo build --locked --release
      - name: Open the window, which here has no graphics card and no OpenGL 2
        # It has not yet been seen to pass, so it holds back no release.
        continue-on-error: true
        shell: pwsh
        run: |
          $app = Start-Process target/release/nqueens.exe -NoNewWindow -PassThru
          if ($app.WaitForExit(20000)) { throw "the window did not stay open" }
          Stop-Process $app
      - name: Make the zip
        run: |
          mkdir dist
          7z a dist/nqueens-windows.zip ./target/release/nqueens.exe ./target/release/nqueensw.exe \
            README.md LICENSE-* ./assets/third-party-licences.txt docs
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-darwin,x86_64-apple-darwin
      - run: cargo test --locked
      - run: cargo build --locked --release --bin nqueens --target aarch64-apple-darwin --target x86_64-apple-darwin
      - name: Make the app bundle, for Apple and Intel processors
        run: |
          mkdir dist
          lipo -create -output target/nqueens target/{aarch64,x86_64}-apple-darwin/release/nqueens
          scripts/bundle-macos target/nqueens target
          ditto -c -k --keepParent target/N-Queens.app dist/nqueens-macos.zip
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/

  release:
    if: github.ref_type == 'tag'
    needs: [test-linux, package-linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
