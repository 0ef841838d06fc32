- id: bugbait
  name: bugbait
  description: Plants small bugs in the lines being committed, and fails if the tests miss one.
  entry: bugbait commit-hook
  language: node
  # The project's tests must run on its own Node, and nothing should be downloaded.
  language_version: system
  pass_filenames: false
  always_run: true
  require_serial: true
  # Otherwise a pass would hide notes and advisory findings.
  verbose: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
