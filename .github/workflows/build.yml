name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The version comes from the history.
      - uses: actions/setup-go@v7
        with:
          go-version: '1.26'
      - run: sudo deploy/setup.sh build test dist
      - run: .ci/run
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v7
        with:
          go-version: '1.26'
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          install: make zip
          pacboy: gcc:p pkgconf:p qt6-base:p qt6-translations:p librsvg:p icoutils:p nsis:p
      - run: make test
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v7
        with:
          go-version: '1.26'
      - run: brew install qtbase qttranslations librsvg
      - run: make test
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/
