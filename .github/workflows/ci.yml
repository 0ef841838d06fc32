name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Keep Node 24 for the end-to-end tests
        run: echo "BUGBAIT_TEST_NODES=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: pip install pytest ruff
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
      - run: bash .ci/run

  # The tests that need only Node and git. Windows has no signals and no bash, so it runs fewer.
  platforms:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: macos-latest
            tests: __tests__/mutate __tests__/report __tests__/system __tests__/safety
          - os: windows-latest
            tests: __tests__/report __tests__/safety/portable.test.js
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npx vitest run ${{ matrix.tests }}
