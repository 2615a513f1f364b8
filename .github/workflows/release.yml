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
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          # A library needs the glibc that it was built with. AlmaLinux 8 has 2.28, from 2018.
          - { name: linux-x86_64, system: linux, os: ubuntu-latest, container: "almalinux:8" }
          - { name: linux-arm64, system: linux, os: ubuntu-24.04-arm, container: "almalinux:8" }
          - { name: windows-x86_64, system: windows, os: windows-latest }
          - { name: macos-universal, system: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      NAME: ${{ matrix.name }}
      SYSTEM: ${{ matrix.system }}
    steps:
      - if: matrix.container
        run: dnf install --assumeyes fontconfig gcc git gzip tar unzip
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - if: matrix.system == 'macos'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo xtask export --official-template
      - run: cargo xtask addon
      - run: cargo xtask simulator
      - name: Pack the game, and take the libraries out of the addon
        run: |
          mkdir -p out/downloads out/libraries
          if [ "$SYSTEM" = windows ]; then
            7z a "out/downloads/beast_card_clash-$NAME.zip" "./dist/$SYSTEM/*"
          else
            tar -czf "out/downloads/beast_card_clash-$NAME.tar.gz" -C "dist/$SYSTEM" .
          fi
          cp "dist/beast-sim-$NAME.zip" out/downloads
          unzip -j dist/beast_battle.zip 'addons/beast_battle/bin/*' -d out/libraries
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: out

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: built
          merge-multiple: true
      - run: rustup update stable
      - run: cargo xtask addon --libraries built/libraries
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/beast_battle.zip built/downloads/*
        env:
          GH_TOKEN: ${{ github.token }}
