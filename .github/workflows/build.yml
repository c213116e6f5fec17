# Tests, builds and smoke-tests on each system. A tag such as v1.2.3 also attaches the downloads to a draft release.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2025 }
          - { name: macos-apple-silicon, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
          - { name: linux, runner: ubuntu-24.04 }
    env:
      SIGN_WINDOWS: ${{ matrix.name == 'windows' && github.ref_type == 'tag' && secrets.WINDOWS_CERTIFICATE != '' }}
      SIGN_MAC: ${{ startsWith(matrix.name, 'macos') && github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install
        run: |
          python -m pip install uv
          uv sync --locked --python python
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "v$(uv run python -c 'import dicebeast; print(dicebeast.__version__, end="")')" = "$GITHUB_REF_NAME"

      - name: Lint, test, build and smoke-test
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Check the oldest versions that pyproject.toml allows
        if: runner.os == 'Linux'
        run: bash packaging/lower_bounds.sh
      - name: Test
        if: runner.os != 'Linux'
        run: |
          # The tests that measure pages expect the theme's font.
          if [ "$RUNNER_OS" = macOS ]; then brew install --cask font-inter; fi
          uv run pytest

      - name: Unlock the Apple certificate
        if: env.SIGN_MAC == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 3600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -f pkcs12 -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          rm "$RUNNER_TEMP/certificate.p12"
          echo "MACOS_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
      - name: Build and smoke-test
        if: runner.os != 'Linux'
        run: uv run python packaging/build.py

      - name: Sign the Windows programs and libraries
        if: env.SIGN_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: ./.github/sign-windows.ps1 dist/Dicebeast
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress --yes
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Pack the downloads
        if: env.SIGN_WINDOWS != 'true'
        run: uv run python packaging/downloads.py
      - name: Pack the downloads, and sign the Windows installer and its uninstaller
        if: env.SIGN_WINDOWS == 'true'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: uv run python packaging/downloads.py --sign
      - name: Sign and notarise the disk image
        if: env.SIGN_MAC == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          codesign --verify --deep --strict dist/Dicebeast.app
          codesign --sign "$MACOS_SIGNING_IDENTITY" --timestamp dist/downloads/*.dmg
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool submit dist/downloads/*.dmg --wait \
              --apple-id "$APPLE_ID" --team-id "$TEAM" --password "$PASSWORD"
            xcrun stapler staple dist/downloads/*.dmg
          fi

      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.name }}
          path: dist/downloads/
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: pictures-${{ matrix.name }}
          path: build/*/pictures/

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - name: Attach the downloads
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --draft --generate-notes --title "Dicebeast ${GITHUB_REF_NAME#v}"
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
