# Builds and deploys the site, and builds a binary for each system. A version tag also releases them.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions: {}

concurrency:
  group: release

defaults:
  run:
    shell: bash

env:
  CARGO_TERM_COLOR: always

jobs:
  address:
    name: Find the site's address
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: |
          version=$(cargo metadata --no-deps --format-version 1 |
            jq -r '.packages[] | select(.name == "arctangutan").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi
      - id: pages
        uses: actions/configure-pages@v5

  site:
    name: Build the site
    needs: address
    runs-on: ubuntu-24.04
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: rustup target add wasm32-unknown-unknown
      - run: web/build
      - name: Package it
        run: |
          cp LICENSE-APACHE LICENSE-MIT assets/font/LICENSE-OFL dist
          (cd dist && zip -r ../arctangutan-web.zip .)
      - uses: actions/upload-artifact@v4
        with:
          name: arctangutan-web
          path: arctangutan-web.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  binary:
    name: Build for ${{ matrix.system }}
    needs: address
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image, since a binary needs at least the glibc that it was linked with.
          - { system: linux-x86_64, runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { system: windows-x86_64, runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { system: macos-arm64, runner: macos-15, target: aarch64-apple-darwin }
          - { system: macos-x86_64, runner: macos-15, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
    env:
      # Where the links that the Share button makes lead.
      ARCTANGUTAN_SITE: ${{ needs.address.outputs.site }}
      # So that Windows needs no Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      NAME: arctangutan-${{ matrix.system }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the libraries that .cargo/config.toml links to
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libasound2 libudev1
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Package it
        run: |
          mkdir "$NAME" packages
          cp README.md CHANGELOG.md LICENSE-APACHE LICENSE-MIT assets/font/LICENSE-OFL "$NAME"
          cp -R docs "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/arctangutan.exe" "$NAME"
            7z a "packages/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/arctangutan" "$NAME"
            tar -czf "packages/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: packages
          if-no-files-found: error

  release:
    name: Publish the release
    if: github.ref_type == 'tag'
    needs: [site, binary]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: arctangutan-*
          merge-multiple: true
      - name: Attach the packages to a release, which may exist already
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum arctangutan-* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag \
            --notes "See CHANGELOG.md, which is in each desktop package."
          gh release upload "$GITHUB_REF_NAME" arctangutan-* SHA256SUMS --clobber

  deploy:
    name: Deploy the site
    needs: [site, binary]
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
