import { expect, test } from 'vitest';
import { chooseMutants } from '../../../src/engine/choice.ts';
import { ids, judge, judgeFast, saying, step, suite } from './world.js';
import { catches, runs, targetFor } from './program.js';

const count = ({ statuses }, status) => Object.values(statuses).filter((s) => s === status).length;
const catchingAll = (names) => Object.fromEntries(names.map((id) => [`a::${id}`, catches(id)]));

test('without max, the fast engine tries all, and the whole command 50', async () => {
  const many = { mutants: ids(53), tests: catchingAll(ids(53)), max: undefined };
  expect(count(await judgeFast(many), 'caught')).toBe(53);
  expect(count(await judge(many), 'untried')).toBe(3);
});

test('each kind has its own bound, and max counts all alike', () => {
  const open = Array.from({ length: 2400 }, (_, n) => n);
  const isFast = (n) => n % 2 === 0;
  const chosen = chooseMutants(open, isFast);
  expect([chosen.filter(isFast).length, chosen.length]).toEqual([1000, 1050]);
  expect(chooseMutants(open, isFast, 3)).toEqual([0, 1, 2]);
  expect(chooseMutants(open, isFast, 0)).toEqual(open);
});

/** The first suite catches `a` and runs `b` and `c`. The second catches `b` and `d`. */
function withSecond({ e2e, ...script } = {}) {
  const second = (t) => {
    const passed = [runs('c')(t), catches('b')(t), catches('d')(t)].every((one) => one !== false);
    return { code: passed ? 0 : 1, reading: { tests: passed ? 'passed' : 'failed' } };
  };
  const suites = () => [suite(step('test', 'e2e'))];
  return judge({
    mutants: ['a', 'b', 'c', 'd', 'e'],
    tests: { 'a::one': catches('a'), 'a::two': runs('b'), 'a::three': runs('c') },
    commands: { e2e: e2e ?? second },
    changedTests: async () => [
      { target: targetFor('e2e.x'), command: 'e2e', suites, certain: true },
    ],
    ...script,
  });
}

test('a second suite gets only the gaps, and a catch by either counts', async () => {
  const { statuses, trialsOf } = await withSecond();
  expect(statuses).toEqual({ a: 'caught', b: 'caught', c: 'missed', d: 'caught', e: 'unreached' });
  expect(trialsOf('a').map(({ command }) => command)).not.toContain('e2e');
});

test('code that only the second suite runs is untried, not a gap, once max is spent', async () => {
  expect((await withSecond({ max: 3 })).statuses).toMatchObject({ b: 'caught', d: 'untried' });
});

test('the first verdicts stand if the second suite cannot pass', async () => {
  const { statuses, notes } = await withSecond({ e2e: () => ({ code: 1 }) });
  expect(statuses).toMatchObject({ a: 'caught', b: 'missed', d: 'unreached' });
  expect(notes).toEqual(saying(/belongs to `e2e`, which does not pass here/));
});

test.each([true, false])('a changed test is unrun only on proof (loaded: %s)', async (loaded) => {
  const { unrun } = await judge({
    mutants: ['a'],
    tests: { 'a::one': runs('a'), 'a::two': (t) => !(loaded && t.files.has('new.x')) },
    changedTests: async () => [{ target: { ...targetFor('new.x'), trapped: () => '{}' } }],
  });
  expect(unrun).toHaveLength(loaded ? 0 : 1);
});
