import type { Examination, Order, TestResult } from '../../model/examination.js';
import type { Launch } from '../../model/suite.js';
import { quoteWord } from '../../system/shell.js';
import { toWords, type Word } from '../command/words.js';
import { forUser, jsonLines } from '../shared/examining.js';
import type { Invocation } from '../runner.js';
import { withPlugin } from './fast.js';

/** What only pytest can tell about the call. */
interface About {
  /** The arguments that say what to collect. */
  paths: string[];
  /** Flags that do for a user what the plugin does to keep the order. */
  flags: string[];
}

export function examine(call: Invocation, launch: Launch): Examination {
  let about: About = { paths: [], flags: [] };
  const own = call.args.filter(({ value }) => !/^(-x|--exitfirst)$/.test(value));

  function args({ only }: Order): Word[] {
    if (!only) return own;
    const options = [...own];
    for (const path of about.paths) {
      const at = options.findLastIndex(({ value }) => value === path);
      if (at >= 0) options.splice(at, 1);
    }
    return [...options, ...toWords(...only)];
  }

  return {
    picks: true,
    launch: (order, file) => ({
      ...launch,
      command: withPlugin({ ...call, args: args(order) }, '_bugbait_study'),
      env: { BUGBAIT_STUDY: JSON.stringify({ file, seed: order.seed, files: order.files }) },
    }),
    read(results) {
      const lines = jsonLines<TestResult | About>(results);
      const told = lines.find((line) => 'paths' in line);
      // A later run's paths may be our own choice of tests.
      if (told && about.flags.length === 0) about = told;
      return lines.filter((line) => 'test' in line);
    },
    reproduce(order) {
      // pytest has no shuffle of its own.
      if (order.seed !== undefined)
        return `bugbait audit --seed ${order.seed} --cmd ${quoteWord(forUser(call, launch, own))}`;
      return forUser(call, launch, [...args(order), ...toWords(...about.flags)]);
    },
  };
}
