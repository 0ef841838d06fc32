// Each file in arid/ exports `paths`, `examples` and, if a snippet needs a frame, `wrap`.
// `examples` maps a reason to rows of `[snippet, ...remaining]`: the snippet has mutants that are
// skipped for that reason, and `remaining` are all the others, as `original → mutated`.
// Under `kept`, a row is a snippet of real logic: it has mutants, and none is skipped as arid.
// Only mutants on the lines of the snippet count.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planMutants } from '../../src/mutate/plan.ts';
import { fileOf, summary } from './support.js';

const ARID =
  /^(logging|timing|capacity|flags|imports|entry|platform|version|unused|unreachable|cosmetic|defensive|passed-on|sign|wiring|hash|debugging|deprecated)$/;

const suites = [];
for (const name of readdirSync(new URL('arid/', import.meta.url))) {
  const suite = await import(`./arid/${name.replace(/\.js$/, '')}.js`);
  for (const path of suite.paths) suites.push([path, suite]);
}

describe.each(suites)('%s', (path, { examples, wrap = (snippet) => `${snippet}\n` }) => {
  const first = wrap('\0').split('\0')[0].split('\n').length;

  async function plan(snippet) {
    const lines = snippet.split('\n').map((_, index) => first + index);
    const planned = await planMutants([fileOf(path, wrap(snippet), lines)], { explain: true });
    expect(planned.notAssessed).toEqual([]);
    const reasons = planned.filtered.map(({ reason }) => reason);
    return { remaining: planned.mutants.map(summary), reasons };
  }

  describe.each(Object.entries(examples))('%s', (reason, rows) => {
    test.each(rows.map((row) => [row].flat()))('%j', async (snippet, ...expected) => {
      const { remaining, reasons } = await plan(snippet);
      if (reason === 'kept') {
        expect(reasons.filter((each) => ARID.test(each))).toEqual([]);
        expect(remaining).not.toEqual([]);
      } else {
        expect(remaining).toEqual(expected);
        expect(reasons).toContain(reason);
      }
    });
  });
});
