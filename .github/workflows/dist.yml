name: Bundle

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  dist-is-current:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run bundle
      # `git diff` would overlook a new file, such as a grammar.
      - name: Compare with the committed dist/
        run: |
          changes=$(git status --porcelain --untracked-files=all --ignored -- dist)
          if [ -n "$changes" ]; then
            echo "$changes"
            echo "::error::dist/ is out of date. Run 'npm run bundle' and commit the result."
            exit 1
          fi
