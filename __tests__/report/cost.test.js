import { expect, test } from 'vitest';
import { describeCost } from '../../src/report/cost.ts';

const PHASES = new Map(Object.entries({ trials: 5, plan: 1, 'probe run': 2, rebuild: 0.01 }));

test('tells the phases that took time, in their order', () => {
  expect(describeCost(PHASES, [])).toBe(
    'Took 8.0 s: 1.0 s for planning, 2.0 s for the first run of the tests, 5.0 s for trials.',
  );
});

test('counts the reasons for the whole command', () => {
  expect(describeCost(PHASES, ['slow or hung', 'with no run-time switch', 'slow or hung'])).toMatch(
    /\. 3 mutants needed the whole command: 2 slow or hung; 1 with no run-time switch\.$/,
  );
});
