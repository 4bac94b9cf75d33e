# A tag such as v0.2.0 drafts a release with the three apps. Started by hand on a branch, it only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  app:
    name: The app for ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Linux
            system: ubuntu-latest
            # The app runs only where the C library is as new as the one that it was built with.
            image: python:3.11-bookworm
            pack: tar -czf Reef-and-Loch-Linux.tar.gz -C dist reefloch # keeps it executable
          - name: Windows
            system: windows-latest
            pack: cp dist/reefloch.exe Reef-and-Loch-Windows.exe
          - name: macOS
            system: macos-latest
            pack: ditto -c -k --keepParent "dist/Reef & Loch.app" Reef-and-Loch-macOS.zip # keeps its links
    runs-on: ${{ matrix.system }}
    container:
      image: ${{ matrix.image }} # with none, the job runs on the runner itself
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - if: ${{ !matrix.image }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make test-app PYTHON=python
      - run: ${{ matrix.pack }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: Reef-and-Loch-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: app
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" Reef-and-Loch-* --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
