import fc from 'fast-check';
import { expect, test } from 'vitest';
import { count, judge } from '../../src/model/gate.ts';

const NONE = count([]);
const STRICT = { allowPartial: false, allowUnreached: false, failOnMissed: true };
const LENIENT = { allowPartial: true, allowUnreached: true, failOnMissed: false, minScore: 0 };

// prettier-ignore
test.each([
  // what                               counts                            policy                       stop          result        exit score
  ['nothing to mutate',                 {},                               {},                          undefined,    'passed',     0, null],
  ['nothing, under a min-score',        {},                               { minScore: 1 },             undefined,    'passed',     0, null],
  ['all caught',                        { caught: 3 },                    {},                          undefined,    'passed',     0, 1],
  ['only waived',                       { ignored: 9 },                   {},                          undefined,    'passed',     0, null],
  ['a miss',                            { caught: 3, missed: 1 },         {},                          undefined,    'missed',     1, 0.75],
  ['a miss, advisory',                  { missed: 1 },                    { failOnMissed: false },     undefined,    'missed',     0, 0],
  ['unreached code',                    { caught: 1, unreached: 1 },      {},                          undefined,    'missed',     1, 0.5],
  ['unreached code, allowed',           { caught: 1, unreached: 1 },      { allowUnreached: true },    undefined,    'passed',     0, 1],
  ['only unreached code, allowed',      { unreached: 6 },                 { allowUnreached: true },    undefined,    'passed',     0, null],
  ['a score that just meets min-score', { caught: 4, missed: 1 },         { minScore: 0.8 },           undefined,    'passed',     0, 0.8],
  ['a score under min-score',           { caught: 3, missed: 1 },         { minScore: 0.8 },           undefined,    'missed',     1, 0.75],
  ['hangs and rejects, not scored',     { caught: 1, timeout: 5, invalid: 5 }, {},                     undefined,    'passed',     0, 1],
  ['untried mutants',                   { caught: 1, skipped: 1 },        {},                          undefined,    'incomplete', 3, 1],
  ['untried mutants, allowed',          { caught: 1, skipped: 1 },        { allowPartial: true },      'budget',     'passed',     0, 1],
  ['a miss before untried mutants',     { missed: 1, skipped: 1 },        {},                          undefined,    'missed',     1, 0],
  ['advice does not forgive untried',   { missed: 1, skipped: 1 },        { failOnMissed: false },     undefined,    'incomplete', 3, 0],
  ['four tries that measured nothing',  { timeout: 2, invalid: 2 },       {},                          undefined,    'passed',     0, null],
  ['void: five such tries',             { timeout: 2, invalid: 3 },       LENIENT,                     undefined,    'incomplete', 3, null],
  ['void: budget spent on nothing',     { skipped: 4 },                   LENIENT,                     'budget',     'incomplete', 3, null],
  ['void: max spent on nothing',        { invalid: 1, skipped: 4 },       LENIENT,                     undefined,    'incomplete', 3, null],
  ['void: cancelled',                   { caught: 9 },                    LENIENT,                     'cancelled',  'incomplete', 3, 1],
  ['void: the wrong detected command',  {},                               LENIENT,                     'unrunnable', 'incomplete', 3, null],
  ['void: budget spent before a plan',  {},                               LENIENT,                     'budget',     'incomplete', 3, null],
  ['void: a shard is missing',          { caught: 9, lacking: { shards: [2], mutants: 0 } }, LENIENT,  undefined,    'incomplete', 3, 1],
  ['not void: a catch and a miss',      { caught: 1, missed: 1, timeout: 5 }, LENIENT,                 'budget',     'passed',     0, 0.5],
  ['not void: a catch and unreached',   { caught: 1, unreached: 1, timeout: 5 }, LENIENT,              'budget',     'passed',     0, 1],
  ['a miss before a cancellation',      { missed: 1, skipped: 3 },        {},                          'cancelled',  'missed',     1, 0],
])('%s', (_, counts, policy, stop, result, exitCode, score) => {
  expect(judge({ ...NONE, ...counts }, { ...STRICT, ...policy }, stop)).toMatchObject({ result, exitCode, score });
});

test('under no policy does a run that left work undone and measured nothing exit 0', () => {
  const policies = fc.record({
    allowPartial: fc.boolean(),
    allowUnreached: fc.boolean(),
    failOnMissed: fc.boolean(),
    minScore: fc.option(fc.double({ min: 0, max: 1, noNaN: true }), { nil: undefined }),
  });
  const counts = fc.record({
    timeout: fc.nat(9),
    invalid: fc.nat(9),
    ignored: fc.nat(9),
    skipped: fc.integer({ min: 1, max: 9 }),
  });
  const neverGreen = fc.property(counts, policies, (some, policy) => {
    expect(judge({ ...NONE, ...some }, policy)).toMatchObject({ exitCode: 3, complete: false });
  });
  fc.assert(neverGreen, { seed: 1 });
});

test.each([
  ['every mutant was tried', { caught: 1, missed: 1 }, undefined, true],
  ['there was nothing to try', {}, undefined, true],
  ['a mutant was left, even with leave', { caught: 1, skipped: 1 }, undefined, false],
  ['the run is void', { caught: 1 }, 'cancelled', false],
])('whether a run is complete when %s', (_, counts, stop, complete) => {
  expect(judge({ ...NONE, ...counts }, LENIENT, stop).complete).toBe(complete);
});

test('counts each status, and the untried as skipped', () => {
  const statuses = 'caught untried missed caught timeout untried invalid caught'.split(' ');
  expect(count(statuses.map((status) => ({ status })))).toEqual({
    caught: 3,
    missed: 1,
    unreached: 0,
    timeout: 1,
    invalid: 1,
    ignored: 0,
    skipped: 2,
  });
});

test('a sample stands for the untried mutants, but not for unreached code', () => {
  const sample = { ...NONE, caught: 5, missed: 2, timeout: 2, invalid: 1, unreached: 7 };
  expect(judge({ ...sample, skipped: 20 }, STRICT).score).toBe(15 / (15 + 6 + 7));
});

test('a sample that just meets min-score passes, whatever it stands for', () => {
  for (let skipped = 0; skipped < 200; skipped++)
    expect(judge({ ...NONE, caught: 4, missed: 1, skipped }, STRICT).score).toBe(0.8);
});

test('an empty sample stands for nothing', () => {
  expect(judge({ ...NONE, unreached: 2, skipped: 9 }, STRICT).score).toBe(0);
});
