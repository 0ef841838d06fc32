import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../src/model/errors.ts';
import { mergeReports } from '../../src/commands/merge/run.ts';
import { asShard, errorReport } from '../../src/model/report.ts';
import { shareOf } from '../../src/model/shard.ts';
import { headline } from '../../src/report/headline.ts';
import { reportOf, STRICT } from '../support/reports.js';

const LENIENT = { allowPartial: true, allowUnreached: true, failOnMissed: false };
const merge = (reports, policy = STRICT) =>
  mergeReports(
    reports.map((report, at) => ({ path: `r${at}`, report })),
    policy,
  );

/** What a shard reports, if trying each mutant would give `truth`. */
function shardOf(truth, index, total, { max = Infinity, ...extra } = {}) {
  const chosen = truth
    .flatMap((status, at) => (status === 'unreached' ? [] : `m${at + 1}`))
    .slice(0, max);
  const share = shareOf(chosen, { index, total });
  const seen = truth.map((status, at) =>
    status === 'unreached' || share.includes(`m${at + 1}`) ? status : 'untried',
  );
  return reportOf(seen, { shard: { index, total, plan: 'p', chosen }, ...extra });
}
const TWO = ['caught', 'caught'];

test('any split, in any order, merges to the whole run', () => {
  const truths = fc.array(fc.constantFrom('caught', 'missed', 'unreached', 'invalid'));
  const small = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(truths, small, small, (truth, total, max) => {
      const shards = Array.from({ length: total }, (_, at) =>
        shardOf(truth, total - at, total, { max }),
      );
      expect(merge(shards)).toEqual({
        ...shardOf(truth, 1, 1, { max }),
        shard: undefined,
        merged: true,
      });
    }),
    { seed: 1 },
  );
});

test('shards that disagree about reach pass only if every chosen mutant was tried', () => {
  const view = fc.array(fc.constantFrom('caught', 'caught', 'unreached'), {
    minLength: 5,
    maxLength: 5,
  });
  fc.assert(
    fc.property(
      fc.array(view, { minLength: 2, maxLength: 3 }),
      fc.integer({ min: 1, max: 5 }),
      (views, max) => {
        const shards = views.map((truth, at) => shardOf(truth, at + 1, views.length, { max }));
        const tried = shards.flatMap(({ mutants }) =>
          mutants.filter(({ status }) => status === 'caught').map(({ id }) => id),
        );
        const allTried = shards.every(({ shard }) =>
          shard.chosen.every((id) => tried.includes(id)),
        );
        expect(merge(shards, LENIENT).exitCode).toBe(allTried ? 0 : 3);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('no option forgives a missing shard, even after a second merge', () => {
  const report = merge([merge([shardOf(TWO, 1, 3)], LENIENT)], LENIENT);
  expect(report).toMatchObject({ result: 'incomplete', exitCode: 3, complete: false });
  expect(headline(report)).toContain('No report came from shards 2, 3');
  expect(merge([shardOf([], 1, 2)], LENIENT).exitCode).toBe(3);
  expect(headline(merge([], LENIENT))).toContain('No report was found');
});

test.each([
  ['budget', 0],
  ['cancelled', 3],
])('a shard stopped before it chose (%s) exits %i with allow-partial', (stopped, exitCode) => {
  const early = reportOf(['untried', 'untried'], {
    stopped,
    shard: { index: 2, total: 2, plan: 'p' },
  });
  expect(merge([shardOf(TWO, 1, 2), early], LENIENT)).toMatchObject({
    exitCode,
    stopped,
    skipped: 1,
  });
});

test.each([
  [shardOf(TWO, 1, 2, { commit: 'a' }), 'are both shard 1/2'],
  [shardOf(TWO, 2, 2, { commit: 'b' }), 'different commits'],
  [shardOf(TWO, 2, 3), 'same number of shards'],
  [shardOf(TWO, 3, 2), 'claims to be shard 3/2'],
  [reportOf(TWO), 'same number of shards'],
  [reportOf(TWO, { shard: { index: 2, total: 2, plan: 'q' } }), 'max or seed'],
])('a report that does not belong is refused: %#', (other, cause) => {
  expect(() => merge([shardOf(TWO, 1, 2, { commit: 'a' }), other])).toThrow(cause);
});

test("a shard's error is the merge's", () => {
  const failed = asShard(errorReport(new UserError('The tests fail.')), { index: 2, total: 2 });
  expect(merge([shardOf(TWO, 1, 2), failed], LENIENT)).toMatchObject({
    exitCode: 2,
    message: 'Shard 2/2 failed. The tests fail.',
  });
});

test("the rows and the merge's options decide, not what the file claims", () => {
  const forged = {
    ...reportOf(['missed']),
    result: 'passed',
    exitCode: 0,
    missed: 0,
    policy: LENIENT,
  };
  const report = merge([forged]);
  expect(report).toMatchObject({ result: 'missed', exitCode: 1, missed: 1, policy: STRICT });
  expect(report.notes).toEqual([expect.stringContaining('fail-on-missed false')]);
});
