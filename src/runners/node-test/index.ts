import { programName, strip } from '../command/words.js';
import type { Runner } from '../runner.js';
import { summarise } from '../shared/summaries.js';
import { fastPath } from './fast.js';

const UNWANTED = {
  'snapshot updating': /^--test-update-snapshots$/,
  'watch mode': /^--watch$/,
  coverage: /^--(experimental-test-coverage|test-coverage-\w+)$/,
};
/** The tap reporter starts its totals with #, and the spec reporter with ℹ. */
const TOTALS = /^[#ℹ] pass \d+\n[#ℹ] fail \d+\n[#ℹ] cancelled \d+$/gm;

function firstFailure(output: string): string | undefined {
  const lines = output.match(/^ *(not ok \d+ - |✖ ).*/gm) ?? [];
  const line = lines.find(
    (text) => !/ # TODO|ms\) # |^✖ (failing tests:|\d+ problems? )/.test(text),
  );
  return line?.replace(/^ *(not ok \d+ - |✖ )| \([\d.]+ms\)$/g, '');
}

export const nodeTest: Runner = {
  languages: ['javascript'],
  recognise: ([name, ...args]) =>
    Number(/^(node|tsx)$/.test(programName(name)) && args.includes('--test')),
  // It has no flag to stop at the first failure.
  tune: ({ args }) => strip(args, UNWANTED, /^--test-coverage-/),
  fastPath,

  read(output) {
    const tests = summarise(output, TOTALS, (totals) => {
      if (/(fail|cancelled) [1-9]/.test(totals)) return 'failed';
      return /pass [1-9]/.test(totals) ? 'passed' : 'none';
    });
    return { tests, failedTest: tests === 'failed' ? firstFailure(output) : undefined };
  },
};
