name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  firmware:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # The platform's esptool imports intelhex, and may come without it.
      - run: pip install platformio==6.1.19 intelhex
      - run: pio run
      - uses: actions/upload-artifact@v6
        with:
          name: twinpet-merged
          path: .pio/build/cardputer/twinpet-merged.bin
          # The path begins with a dot.
          include-hidden-files: true
          if-no-files-found: error

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm test

  releases:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          # Each release is built from its commit.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v4
        with:
          path: ~/.cache/twinpet-releases
          key: releases-${{ hashFiles('desktop/dev/releases/releases.ts', 'desktop/dev/releases/build.ts') }}
      - run: sudo apt-get update -qq && sudo apt-get install -qq socat
      - run: npm ci
      - run: npm run test:system -- desktop/dev/releases
