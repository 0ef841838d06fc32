import { dirname } from 'node:path';
import type { Examination, Order, TestResult } from '../../model/examination.js';
import type { Launch } from '../../model/suite.js';
import { quoteWord } from '../../system/shell.js';
import { callWith } from '../command/call.js';
import { strip } from '../command/words.js';
import { forUser, jsonLines } from '../shared/examining.js';
import type { Invocation } from '../runner.js';
import { withFlags, withPackages } from './flags.js';

interface TestEvent {
  Action: string;
  Package: string;
  Test?: string;
  Elapsed?: number;
}

const REPLACED = { order: /^--?(failfast|json|shuffle|count)$/ };

function read(results: string): TestResult[] | string {
  if (/flag provided but not defined: -shuffle/.test(results))
    return 'This Go cannot shuffle tests; 1.17 and later can.';
  // A subtest fails its parent, and is never shuffled.
  const ends = jsonLines<TestEvent>(results).filter(
    ({ Action, Test }) => /^(pass|fail)$/.test(Action) && !Test?.includes('/'),
  );
  const explained = new Set(
    ends.filter(({ Action, Test }) => Test && Action === 'fail').map(({ Package }) => Package),
  );
  return ends.flatMap(({ Action, Package, Test, Elapsed = 0 }): TestResult[] => {
    const passed = Action === 'pass';
    if (Test) return [{ test: `${Package}.${Test}`, passed, seconds: Elapsed }];
    return explained.has(Package) ? [] : [{ test: Package, passed, container: true }];
  });
}

export function examine(call: Invocation, launch: Launch): Examination {
  const own = strip(call.args, REPLACED, /^--?(shuffle|count)$/).args;
  // Old versions do not know `off` either, so it is only there to override GOFLAGS.
  const off = `${launch.command} ${launch.env.GOFLAGS}`.includes('-shuffle')
    ? ['-shuffle=off']
    : [];
  function args({ seed, files }: Order, ...more: string[]) {
    const order = seed === undefined ? off : [`-shuffle=${seed}`];
    const folders = [...new Set(files?.map((path) => dirname(path)))];
    const runsAll = own.some(({ value }) => value === './...');
    const chosen = files && runsAll ? withPackages(own, folders) : undefined;
    return withFlags(chosen ?? own, ...order, '-count=1', '-failfast=false', ...more);
  }
  return {
    launch: (order, file) => ({
      ...launch,
      command: `${callWith(call, args(order, '-json'))} > ${quoteWord(file)}`,
    }),
    read,
    reproduce: (order) => forUser(call, launch, args(order)),
  };
}
