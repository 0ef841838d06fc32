// Minitest and test-unit, as rake, Rails or ruby itself starts them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { settingsIn } from '../../system/formats/index.js';
import { hasWord, programName, toWords, valuesOf } from '../command/words.js';
import { anyOf, withMore } from '../shared/leaving-out.js';
import { rspec } from '../rspec/index.js';
import { bundled, rubyRejection } from '../shared/ruby.js';
import type { Runner } from '../runner.js';
import { overall, summarise } from '../shared/summaries.js';

const TEST_TASK = /^(test|spec)(:|$)/;
const LINT_TASK = /^(rubocop|standard|lint|reek|steep|brakeman|yard)(:|$)/;
const SUMMARY = /^\d+ (runs|tests), \d+ assertions, \d+ failures, \d+ errors.*/gm;
const FAILURE = /^ *(?:\d+\) )?(?:Failure|Error):\n(.{1,300}?)(?: \[.*\])?:$/m;
const TEST_UNIT_FAILURE = /^(?:Failure|Error): (test.{0,300}?\([\w:]+\))/m;

const rakefileIn = (directory: string) => settingsIn(directory, /^[Rr]akefile(\.rb)?$/);
const tasksIn = (words: string[]) => words.filter((word) => !/^-|=/.test(word));

/** The tasks behind a plain `rake`, if the Rakefile lists them in one place. */
function defaultTasks(directory: string): string[] {
  const lines = rakefileIn(directory).match(/^[ \t]*task[ (]+:?default\b.*/gm) ?? [];
  const [line = '', ...others] = lines;
  const list = /^task[ (]+(?::default *=>|default:) *(%[iw]\[[\w: ]+\]|\[[\w:'", ]+\])\)?\s*$/;
  const names = others.length === 0 ? list.exec(line)?.[1] : undefined;
  return names?.replace(/^%./, '').match(/\w[\w:]*/g) ?? [];
}

function judge(line: string) {
  if (/\b[1-9]\d* (failures|errors)/.test(line)) return 'failed';
  return parseInt(line) > Number(/(\d+) skips/.exec(line)?.[1] ?? 0) ? 'passed' : 'none';
}

export const minitest: Runner = {
  languages: ['ruby'],

  recognise([first, ...args]) {
    const name = programName(first);
    if (name === 'rails') return /^(t|test(:\w+)?)$/.test(args[0] ?? '') ? 2 : 0;
    if (name === 'ruby') return Number(args.some((arg) => /(_test|\btest_\w+)\.rb$/.test(arg)));
    const isKnown = (task: string) => TEST_TASK.test(task) || LINT_TASK.test(task);
    return Number(name === 'rake' && tasksIn(args).every(isKnown));
  },

  roleOf([name, ...args]) {
    const tasks = programName(name) === 'rake' ? tasksIn(args) : [];
    return tasks.length > 0 && tasks.every((task) => LINT_TASK.test(task)) ? 'check' : undefined;
  },

  tune({ program, args, directory }, mayAdd) {
    // One order for every run, or a test that depends on another would catch mutants by chance.
    const env = { SEED: process.env.SEED ?? '1' };
    const name = programName(program[0]?.value);
    if (name === 'rails' && mayAdd) return { args: [...toWords('--fail-fast'), ...args], env };
    if (name !== 'rake') return { args, env };
    const tasks = args.length > 0 ? args : toWords(...defaultTasks(directory));
    const kept = tasks.filter(({ value }) => !LINT_TASK.test(value));
    if (kept.length === tasks.length || tasksIn(valuesOf(kept)).length === 0) return { args, env };
    return { args: kept, env, turnedOff: ["rake's lint tasks"] };
  },

  without(call, tests) {
    // rake hands its tests' flags to a shell, and test-unit names a test in another way.
    const isRake = programName(call.program[0]?.value) === 'rake';
    if (isRake || hasWord(call.args, /^--exclude/) || !tests.every((test) => test.includes('#')))
      return undefined;
    return withMore(call, `--exclude=/${anyOf(tests)}/`);
  },

  summary: SUMMARY,
  read(output) {
    // A rake task may run either framework.
    const specs = rspec.read(output);
    const tests = overall([summarise(output, SUMMARY, judge), specs.tests]);
    const failure = FAILURE.exec(output) ?? TEST_UNIT_FAILURE.exec(output);
    const laterTask =
      tests === 'passed' && /^rake aborted!/m.test(output) && !/^SimpleCov failed/m.test(output);
    return {
      tests,
      failedTest: tests === 'failed' ? (specs.failedTest ?? failure?.[1]) : undefined,
      ...(laterTask
        ? { rejection: 'the tests passed, and then rake failed' }
        : rubyRejection(output)),
    };
  },

  detect(directory) {
    const has = (name: string) => existsSync(join(directory, name));
    if (has('bin/rails') && has('test'))
      return { command: 'bin/rails test', evidence: 'bin/rails' };
    const rakefile = rakefileIn(directory);
    if (!/TestTask|\bHoe\b|task[ (]+:?test\b/.test(rakefile)) return undefined;
    const task = /TestTask\.(?:new|create)[ (]+[:'"](\w+)/.exec(rakefile)?.[1];
    const isPlain =
      !task || /task[ (]+:?test\b|TestTask\.\w+[ (]+([:'"]test\b|do|\{)/.test(rakefile);
    return { command: bundled(directory, `rake ${isPlain ? 'test' : task}`), evidence: 'Rakefile' };
  },
};
