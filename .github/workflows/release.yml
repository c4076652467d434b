# Pushing a tag such as v0.1.0 drafts a release, with a program for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the program runs with an older C library.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: stable
    steps:
      # The templates are built into the program, and must be the same on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --no-self-update --target "$TARGET"
      # Cargo.toml leaves Typst unoptimised to keep builds short. A release can afford the wait.
      - name: Build
        run: |
          printf '[profile.release.package."*"]\nopt-level = 3\n' > "$RUNNER_TEMP/optimised.toml"
          cargo build --release --locked --target "$TARGET" --config "$RUNNER_TEMP/optimised.toml"
      - name: Make a book with it
        run: |
          program="target/$TARGET/release/puzzlebook"
          test "$("$program" --version)" = "puzzlebook ${GITHUB_REF_NAME#v}"
          "$program" init "$RUNNER_TEMP/book"
          "$program" build "$RUNNER_TEMP/book" --out "$RUNNER_TEMP/output"
      - name: Pack
        run: |
          name="puzzlebook-$GITHUB_REF_NAME-$TARGET"
          mkdir -p "$name/font-licences" dist
          cp -R README.md LICENSE docs "$name"
          find templates/fonts -type f ! -name '*.otf' ! -name '*.ttf' -exec cp {} "$name/font-licences" \;
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/puzzlebook.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/puzzlebook" "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          sha256sum puzzlebook-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes puzzlebook-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
