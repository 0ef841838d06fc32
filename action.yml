# Generated from src/options/table.ts by `npm run bundle`.
name: bugbait
description: Plants small bugs in the changed lines and reports the ones your tests miss.
branding:
  icon: target
  color: orange
inputs:
  cmd:
    description: 'The test command, run by the shell. {file} stands for the mutated
      file. Default: detected.'
    required: false
  base:
    description: "Compare with this ref (its merge base). Default: the pull
      request's base; locally, automatic."
    required: false
  max:
    description: 'Most mutants to run; 0 for all. Default: 1000 in the fast engine,
      and 50 that need the whole command.'
    required: false
  allow-partial:
    description: 'Accept a run that left mutants untried. Default: false.'
    required: false
  fail-on-missed:
    description: 'Fail on gaps. When off, gaps are advisory. Default: true.'
    required: false
  allow-unreached:
    description: 'List code that no test runs, but do not fail for it. Default: false.'
    required: false
  changed-tests:
    description: "Fail for bugs that only the base's tests catch, and run new tests
      on the base's source. Default: true."
    required: false
  min-score:
    description: Gate on this score instead of on any gap.
    required: false
  working-directory:
    description: 'Where the command runs. Only changes below it are mutated. Default: .'
    required: false
  include:
    description: 'Mutate only files that match these globs. Default: all source files.'
    required: false
  exclude:
    description: Also leave out files that match these globs.
    required: false
  operators:
    description: 'The operators to use. +string,-deletion adjusts the default set;
      bare names replace it. Default: all but string.'
    required: false
  ignore-calls:
    description: 'Treat these calls like logging: names or globs, as in audit.*'
    required: false
  timeout:
    description: 'Seconds for one mutant. Default: from the baseline.'
    required: false
  budget:
    description: Time for the whole run. What is left over is untried.
    required: false
  memory-limit:
    description: "Memory for one mutant's processes together. Default: from the
      baseline and the machine."
    required: false
  engine:
    description: 'plain runs the whole test command for each reached mutant. Default: auto.'
    required: false
  isolate:
    description: 'Work in a copy and never touch the working tree. Default: on,
      except in CI.'
    required: false
  jobs:
    description: 'Mutants to try at the same time; auto for one per core. Default: 2
      where that pays and the tests allow it, else 1.'
    required: false
  cache-dir:
    description: Keeps hints that speed up the next push. They never change a result.
    required: false
  seed:
    description: 'Chooses another sample when there are more mutants than max. Default: 0.'
    required: false
  shard:
    description: Try only this share of the mutants, as in 2/4, and leave the
      verdict to the merge.
    required: false
  report-dir:
    description: 'Where report.json and the Markdown, HTML, SARIF, Stryker and
      Gremlins reports go. Default: none; in the action, a temporary folder.'
    required: false
  github-token:
    description: Reads the pull request and posts the result.
    required: false
    default: ${{ github.token }}
  comment:
    description: 'Keep one comment with the result on the pull request. Default: true.'
    required: false
  check-name:
    description: Name of the check run.
    required: false
    default: bugbait report
  mode:
    description: 'publish runs no tests: it merges and posts the reports below report-dir.'
    required: false
    default: run
outputs:
  result:
    description: passed, missed, incomplete or error.
  caught:
    description: Mutants that a test caught.
  missed:
    description: Mutants that the tests passed with.
  unreached:
    description: Mutants in code that no test runs.
  score:
    description: From 0 to 1; empty when no mutant counts towards it.
  report:
    description: Path of the JSON report.
runs:
  using: node20
  main: dist/action.js
  post: dist/action.js
