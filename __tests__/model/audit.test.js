import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildAudit } from '../../src/commands/audit/findings.ts';
import {
  rounds,
  sampleOrder,
  strataOf,
  suiteSeconds,
  worthSwitching,
} from '../../src/commands/audit/sampling.ts';
import { judgeFunction, scoreOf } from '../../src/commands/audit/audit.ts';
import { notStudied } from '../../src/commands/audit/study-tests/test-study.ts';
import { closingLine, sectionsOf } from '../../src/commands/audit/report/sections.ts';

const rows = (amount, status, operator = 'logic') => Array(amount).fill({ status, operator });

test.each([
  ['missed', 'untried', true, 'unchecked', 'measured'],
  ['missed', 'untried', undefined, 'unchecked', 'unverified'],
  ['missed', 'unreached', false, 'never-run', 'inferred'],
  ['missed', 'caught', true, 'partly-checked', 'measured'],
  ['unreached', 'caught', false, 'never-run', 'measured'],
  ['caught', 'untried', true, 'not-assessed', 'not assessed'],
  ['caught', 'timeout', true, 'checked', 'unverified'],
  ['untried', 'unreached', true, 'partly-checked', 'measured'],
  ['invalid', 'missed', true, 'unchecked', 'inferred'],
])('body %s, another mutant %s, entered %s: %s (%s)', (body, other, entered, verdict, evidence) => {
  const all = [...rows(1, body, 'body'), ...rows(1, other)];
  expect(judgeFunction(all, entered)).toEqual({ verdict, evidence });
});

test('an audit in which mutants hung does not say that all were judged', () => {
  const audit = { result: 'complete', seconds: 5, budget: 60, seed: 0 };
  expect(closingLine({ ...audit, timeout: 0 })).toMatch(/^Every mutant was judged/);
  expect(closingLine({ ...audit, timeout: 2 })).toMatch(/^Every mutant was tried .* 2 hung/);
});

test('a score from a sample weighs each stratum, and ignores verdicts beyond the sample', () => {
  const fine = [...rows(5, 'caught'), ...rows(5, 'missed'), ...rows(60, 'untried')];
  expect(scoreOf([rows(20, 'caught'), [...fine, ...rows(10, 'unreached')]])).toEqual({
    value: 0.6,
    evidence: 'inferred',
    sample: 30,
  });
  expect(scoreOf([rows(20, 'caught'), fine.slice(5)]).value).toBeNull();
});

test('the order keeps each stratum, starts with enough for a score, and then favours fine mutants', () => {
  const stratum = (kind) => Array.from({ length: 500 }, (_, index) => kind + index);
  const order = sampleOrder([stratum('c'), stratum('f')]);
  const coarse = (some) => some.filter((one) => one.startsWith('c'));
  expect(coarse(order)).toEqual(stratum('c'));
  expect(order.filter((one) => one.startsWith('f'))).toEqual(stratum('f'));
  expect(coarse(order.slice(0, 20))).toHaveLength(10);
  expect(coarse(order.slice(20, 120))).toHaveLength(30);
});

test('few rounds spend the budget on the start of the order, however slow the suite', () => {
  const order = Array.from({ length: 70_000 }, (_, index) => index);
  const costs = [fc.integer({ min: 5, max: 2000 }), fc.integer({ min: 500, max: 15_000 })];
  const property = fc.property(...costs, (each, suite) => {
    let [clock, count, tried] = [0, 0, []];
    for (const round of rounds(order, 300_000, suite, () => clock)) {
      clock += suite + each * round.length;
      count++;
      tried = tried.concat(round);
    }
    expect(tried.every((one, index) => one === index)).toBe(true);
    expect(clock).toBeGreaterThanOrEqual(300_000);
    expect(count).toBeLessThanOrEqual(10);
    expect(tried.length * each).toBeGreaterThan(200_000);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('of thousands of mutants, only the start of the sample and each body are switched', () => {
  const mutants = Array.from({ length: 5000 }, (_, index) => ({
    id: String(index),
    site: {},
    functionLine: Math.floor(index / 20),
    operator: index % 20 === 0 ? 'body' : 'logic',
  }));
  const [coarse, fine] = strataOf(mutants, 7);
  expect(strataOf(worthSwitching(mutants, 7, 10), 7)).toEqual([coarse, fine.slice(0, 350)]);
  expect(worthSwitching(mutants, 7, 300, 20)).toEqual(worthSwitching(mutants, 7, 10));
  expect(strataOf(mutants, 8)[1]).not.toEqual(fine);
});

test("the suite's duration is not that of a run which narrowed a failure down", () => {
  const runs = [
    { tests: 90, seconds: 30 },
    { tests: 90, seconds: 20 },
    { tests: 2, seconds: 1 },
  ];
  expect(suiteSeconds(runs)).toBe(20);
});

test.each([
  ['order-dependent', 'measured'],
  ['flaky', 'unverified'],
])('with a test that is %s, all that rests on a catch is %s', (kind, evidence) => {
  const mutant = {
    id: 'a',
    file: 'a.py',
    function: 'f',
    functionLine: 1,
    operator: 'body',
    edit: { start: 0 },
  };
  const audit = buildAudit(
    { result: 'pass', mutants: [{ ...mutant, status: 'caught' }], notAssessed: [] },
    { planned: [mutant], switched: new Set([mutant]), tests: new Map() },
    { ...notStudied('No time.'), findings: [{ kind }] },
    { seed: 0 },
  );
  const labelled = [...audit.functions, ...audit.mutants, ...sectionsOf(audit, false)[0].entries];
  expect(labelled.map((one) => one.evidence)).toEqual(Array(5).fill(evidence));
});
