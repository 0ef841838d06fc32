import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildAudit } from '../../src/commands/audit/findings.ts';
import {
  strataOf,
  suiteSeconds,
  waves,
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

test('waves try no mutant twice, and keep most of the time for fine mutants', () => {
  const costs = [fc.integer({ min: 1, max: 200 }), fc.integer({ min: 0, max: 2000 })];
  const property = fc.property(...costs, (each, overhead) => {
    const stratum = (kind) => Array.from({ length: 60_000 }, (_, index) => kind + index);
    let [clock, coarseTime, tried] = [0, 0, []];
    for (const wave of waves([stratum('c'), stratum('f')], 60_000, () => clock)) {
      clock += overhead + each * wave.length;
      if (wave[0].startsWith('c')) coarseTime = clock;
      tried = tried.concat(wave);
    }
    expect(new Set(tried).size).toBe(tried.length);
    expect(coarseTime).toBeLessThanOrEqual(18_000 + overhead);
    expect(clock).toBeGreaterThanOrEqual(60_000);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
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
