import { relative } from 'node:path';
import type { Examination, Order } from '../../model/examination.js';
import type { Launch } from '../../model/suite.js';
import { callWith } from '../command/call.js';
import { strip, toWords } from '../command/words.js';
import { readJestReport } from '../node/jest-report.js';
import { asFilters, forUser, olderThan, outsideScripts } from '../shared/examining.js';
import type { Invocation } from '../runner.js';

const VALUED = /^--(bail|retry|reporter|outputFile(\.\w+)?|sequence\.seed)$/;
const REPLACED = { valued: VALUED, order: /^--sequence\.shuffle(\.\w+)?$/ };

export function examine(call: Invocation, launch: Launch): Examination {
  const old = olderThan(call.directory, 'vitest', '0.34');
  const own = strip(call.args, REPLACED, VALUED).args;
  function flags({ seed }: Order): string[] {
    if (old) return [];
    // Not `shuffle.tests`, which loses against a configuration's `shuffle: true`.
    const order =
      seed === undefined
        ? ['--no-sequence.shuffle']
        : ['--sequence.shuffle', `--sequence.seed=${seed}`];
    // A retry would hide a flaky test.
    return [...order, '--bail=0', '--retry=0'];
  }
  return {
    cannotShuffle: old && `bugbait shuffles with vitest 0.34 and later, and this is ${old}.`,
    launch(order, file) {
      const filters = asFilters(own, order.files).map(
        (path) => `./${relative(call.directory, path)}`,
      );
      const added = toWords(...flags(order), '--reporter=json', `--outputFile=${file}`, ...filters);
      return { ...launch, command: callWith(call, [...own, ...added]) };
    },
    read: (results) => readJestReport(results, call.directory, false),
    reproduce: (order) =>
      forUser(outsideScripts(call), launch, [...own, ...toWords(...flags(order))]),
  };
}
