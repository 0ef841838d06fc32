name: bugbait

on: pull_request

permissions:
  contents: read
  checks: write
  pull-requests: write

concurrency:
  group: bugbait-${{ github.ref }}
  cancel-in-progress: true

jobs:
  bugbait:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      # The end-to-end tests run dist/, which a mutant in src/ does not change. So this runs only
      # the tests that import the mutated file, and its findings are advice.
      - uses: ./
        with:
          cmd: npx vitest related --run --bail 1 --passWithNoTests {file}
          include: src/**
          max: 30
          allow-partial: true
          fail-on-missed: false
