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
          # An older Ubuntu, so that the libraries load on systems with an older C library.
          - { os: ubuntu-22.04, system: linux }
          - { os: windows-latest, system: windows }
          - { os: macos-latest, system: macos }
    runs-on: ${{ matrix.os }}
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - if: matrix.system == 'macos'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo xtask export --official-template
      - run: cargo xtask addon
      - name: Pack the game, and take the libraries out of the addon
        run: |
          mkdir -p out/game out/libraries
          if [ "$SYSTEM" = windows ]; then
            7z a "out/game/beast_card_clash-$SYSTEM.zip" "./dist/$SYSTEM/*"
          else
            tar -czf "out/game/beast_card_clash-$SYSTEM.tar.gz" -C "dist/$SYSTEM" .
          fi
          unzip -j dist/beast_battle.zip 'addons/beast_battle/bin/*' -d out/libraries
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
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
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/beast_battle.zip built/game/*
        env:
          GH_TOKEN: ${{ github.token }}
