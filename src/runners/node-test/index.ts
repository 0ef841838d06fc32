import { spawnSync } from 'node:child_process';
import { projectEnvironment } from '../../system/environment.js';
import { programName, strip, toWords } from '../command/words.js';
import type { Runner } from '../runner.js';
import { summarise } from '../shared/summaries.js';
import { fastPath } from './fast.js';
import { anyOf } from '../shared/leaving-out.js';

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

  without(call, tests) {
    const node = call.program.find(({ value }) => programName(value) === 'node')?.value ?? 'node';
    const flag = `--test-skip-pattern=${anyOf(tests)}`;
    // Node has it since 22.1.
    const options = { cwd: call.directory, env: projectEnvironment(), timeout: 10_000 };
    if (spawnSync(node, [flag, '--eval', ''], options).status !== 0) return undefined;
    return { args: [...toWords(flag), ...call.args] };
  },

  summary: TOTALS,
  read(output) {
    const tests = summarise(output, TOTALS, (totals) => {
      if (/(fail|cancelled) [1-9]/.test(totals)) return 'failed';
      return /pass [1-9]/.test(totals) ? 'passed' : 'none';
    });
    return { tests, failedTest: tests === 'failed' ? firstFailure(output) : undefined };
  },
};
