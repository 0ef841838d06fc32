import { hasWord, programName, strip, toWords } from '../command/words.js';
import { installedPackage, readMatching } from '../project.js';
import type { Runner } from '../runner.js';
import { byCounts, overall, summarise } from '../summaries.js';

const UNWANTED = {
  'snapshot updating': /^(-u|--updateSnapshot|--update-snapshot)$/,
  'watch mode': /^--watch(All|-all)?$/,
  coverage: /^--(coverage|collectCoverage|collect-coverage)$/,
};
const NO_DIAGNOSTICS = '--globals={"ts-jest":{"diagnostics":false}}';
const FAILURE = /^ {2}● (?!Test suite failed to run|Console$|process\.exit called)(.+)/m;

export const jest: Runner = {
  languages: ['javascript'],
  recognise: ([name]) => Number(programName(name) === 'jest'),

  tune({ args: given, directory }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED);
    if (!mayAdd) return { args, turnedOff };
    const config = readMatching(directory, /^(jest\.config\.|package\.json$)/);
    const added = ['--coverage=false'];
    if (!hasWord(args, /^(-b|--bail)/)) added.push('--bail=1');
    if (/collectCoverage"?: *true/.test(config)) turnedOff.push('coverage');
    // The flag replaces the project's own globals, so it is only for projects that have none.
    const hasGlobals = /\bglobals["']?\s*:\s*\{/.test(config) || hasWord(args, /^--globals/);
    if (config.includes('ts-jest') && installedPackage(directory, 'ts-jest') && !hasGlobals) {
      added.push(NO_DIAGNOSTICS);
      turnedOff.push('type checks');
    }
    return { args: [...toWords(...added), ...args], turnedOff };
  },

  read(output) {
    const tests = overall([
      summarise(output, /^Tests: +\d.*/gm, byCounts),
      /^Test Suites: \d+ failed|^ {2}● +process\.exit called/m.test(output) ? 'failed' : undefined,
      /^No tests found/m.test(output) ? 'none' : undefined,
    ]);
    return { tests, failedTest: tests === 'failed' ? FAILURE.exec(output)?.[1] : undefined };
  },
};
