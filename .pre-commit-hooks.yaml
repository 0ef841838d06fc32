- id: bugbait
  name: bugbait
  description: Plants small bugs in the lines being committed, and fails if the tests miss one.
  entry: dist/cli.js commit-hook
  # With `node`, pre-commit before 4.6.1 would install all our development dependencies.
  language: script
  pass_filenames: false
  always_run: true
  require_serial: true
  # Otherwise a pass would hide notes and advisory findings.
  verbose: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
