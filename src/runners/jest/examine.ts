import type { Examination, Order } from '../../model/examination.js';
import type { Launch } from '../../model/suite.js';
import { callWith } from '../command/call.js';
import { strip, toWords } from '../command/words.js';
import { readJestReport } from '../node/jest-report.js';
import { asFilters, forUser, olderThan, outsideScripts } from '../shared/examining.js';
import type { Invocation } from '../runner.js';

const REPLACED = { order: /^--(randomize|seed|json|outputFile|coverage)$/ };
const BAIL = /^(-b|--bail)$/;

export function examine(call: Invocation, launch: Launch): Examination {
  const old = olderThan(call.directory, 'jest', '29.5');
  const own = strip(call.args, REPLACED, /^--(seed|outputFile)$/).args.filter(
    ({ value }, at, all) =>
      !BAIL.test(value.split('=')[0] ?? '') &&
      !(/^\d+$/.test(value) && BAIL.test(all[at - 1]?.value ?? '')),
  );
  const flags = ({ seed }: Order) => {
    const order = seed === undefined ? ['--randomize=false'] : ['--randomize', `--seed=${seed}`];
    return [...(old ? [] : order), '--coverage=false', '--bail=0'];
  };
  return {
    cannotShuffle: old && `jest ${old} cannot shuffle tests; 29.5 and later can.`,
    launch(order, file) {
      const patterns = asFilters(own, order.files).map((path) => path.replace(/[^\w/-]/g, '.'));
      const added = [...patterns, ...flags(order), '--json', `--outputFile=${file}`];
      const command = callWith(call, [...toWords(...added), ...own]);
      return { ...launch, command, env: { BUGBAIT_JEST_HIDDEN: JSON.stringify(added) } };
    },
    read: (results) => readJestReport(results, call.directory, true),
    reproduce: (order) =>
      forUser(outsideScripts(call), launch, [...toWords(...flags(order)), ...own]),
  };
}
