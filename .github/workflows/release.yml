name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: The tag is the crate's version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: cargo install --locked cargo-deny@0.19.0
      - run: cargo deny check licenses

  package:
    needs: check
    strategy:
      matrix:
        include:
          # A container fixes the C library that the result needs, whatever becomes of the runners.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: cargo install --locked cargo-packager@0.11.8
      - run: cargo test --locked

      - name: Linux packages
        if: runner.os == 'Linux'
        run: |
          git config --global --add safe.directory "$PWD"
          apt-get update
          apt-get install -y python3 file xvfb xauth libgl1-mesa-dri
          cargo build --locked --profile dist
          APPIMAGE_EXTRACT_AND_RUN=1 python3 scripts/package.py target/dist deb,appimage
          image=("$PWD"/dist/*.AppImage)
          (cd "$RUNNER_TEMP" && "${image[0]}" --appimage-extract >/dev/null)
          test -z "$(find "$RUNNER_TEMP/squashfs-root" -name 'libxkbcommon*')"
          apt-get install -y ./dist/*.deb
          xvfb-run -a packaging/start-once pig-tac-toe
          xvfb-run -a packaging/start-once dist/*.AppImage --appimage-extract-and-run

      - name: Windows packages
        if: runner.os == 'Windows'
        run: |
          cargo build --locked --profile dist
          python scripts/package.py target/dist nsis
          cp target/dist/pig-tac-toe.exe dist/
          packaging/start-once dist/pig-tac-toe.exe
          installer=(dist/*-setup.exe)
          MSYS_NO_PATHCONV=1 "${installer[0]}" /S
          test -f "$APPDATA/Microsoft/Windows/Start Menu/Programs/Pig-Tac-Toe/Pig-Tac-Toe.lnk"
          packaging/start-once "$LOCALAPPDATA/Pig-Tac-Toe/pig-tac-toe.exe"

      - name: macOS package
        if: runner.os == 'macOS'
        env:
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          for target in aarch64-apple-darwin x86_64-apple-darwin; do
            rustup target add "$target"
            cargo build --locked --profile dist --target "$target"
          done
          mkdir target/universal
          lipo -create -output target/universal/pig-tac-toe target/*-apple-darwin/dist/pig-tac-toe
          # What came with macOS 14.2 has to be imported weakly, or 11 would not start the app.
          test -z "$(nm -m -arch all target/universal/pig-tac-toe | grep 'undefined.*ProcessTap' | grep -v weak)"
          python scripts/package.py target/universal app,dmg universal-apple-darwin
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/dmg" dist/*.dmg
          codesign --verify --deep --strict "$RUNNER_TEMP/dmg/Pig-Tac-Toe.app"
          packaging/start-once "$RUNNER_TEMP/dmg/Pig-Tac-Toe.app/Contents/MacOS/pig-tac-toe"

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.AppImage
            dist/*.exe
            dist/*.dmg
            ${{ runner.os == 'Linux' && 'dist/THIRD-PARTY.txt' || '' }}

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the packages and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          checksums=$(sha256sum -- *)
          echo "$checksums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- *
