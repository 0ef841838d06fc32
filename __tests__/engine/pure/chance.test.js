// With a test that fails one run in five, at most 1 survivor in 1,000 is reported as caught.
import { expect, test } from 'vitest';
import { mutantNamed, random, simulate } from './simulation.js';

const RATE = 0.2;
/** Less likely paths are sampled, not split, which keeps the sum unbiased. A first streak of failures counts as alone. */
const LEAST_SPLIT = { alone: 1e-6, among: 5e-4 };

/**
 * Walks the tree of outcomes for the last mutant. It splits at each of that mutant's runs, and at the
 * others' up to the first chance failure. Their later runs are sampled.
 */
async function chanceOfCatch(abilities, others, flaky) {
  const mutants = Array.from({ length: others + 1 }, (_, n) => mutantNamed(`m${n}`, n));
  const [last, next] = [mutants.at(-1), random(1)];
  const paths = [{ fails: [], weight: 1 }];
  let sum = 0;
  for (const path of paths) {
    let [turn, isUnbroken] = [0, true];
    function flakes({ run, trial }) {
      // Every other one of the others is a true catch of the same test.
      if (mutants.filter((one, at) => run(one) && (others - at) % 2 === 1).length > 0) return false;
      if (trial.isBaseline) return true;
      if (turn === path.fails.length) {
        const matters = others === 0 || trial.mutants.includes(last) || !path.fails.includes(true);
        const isStreak = trial.mutants.includes(last) && isUnbroken;
        const splits =
          matters && path.weight > LEAST_SPLIT[others && !isStreak ? 'among' : 'alone'];
        if (splits) paths.push({ fails: [...path.fails, true], weight: path.weight * RATE });
        if (splits) path.weight *= 1 - RATE;
        path.fails.push(!splits && next() < RATE);
      }
      if (trial.mutants.includes(last) !== path.fails[turn]) isUnbroken = false;
      return !path.fails[turn++];
    }
    const tests = [
      { name: 'a::flaky', steps: [flakes] },
      { name: 'b::other', steps: [] },
    ];
    const statuses = await simulate({ mutants, tests, ...abilities }, { flaky });
    if (statuses.at(-1) === 'caught') sum += path.weight;
  }
  return sum;
}

const ENGINES = {
  'warm, with replays': { switches: true, namesTests: true, runner: { replays: true } },
  'warm, with isolated files': { switches: true, namesTests: true, runner: { isolates: true } },
  'switches only': { switches: true },
  plain: {},
};

test.each(Object.keys(ENGINES).flatMap((name) => [0, 6].map((others) => [name, others])))(
  '%s, after %i other mutants',
  async (name, others) => {
    const abilities = ENGINES[name];
    const known = new Set([abilities.namesTests ? 'a::flaky' : undefined]);
    // The baseline is a run too. If that failed, the test is known to be flaky.
    const chance =
      (1 - RATE) * (await chanceOfCatch(abilities, others, new Set())) +
      RATE * (await chanceOfCatch(abilities, others, known));
    if (others === 0) expect(chance).toBeGreaterThan(0);
    expect(chance).toBeLessThanOrEqual(0.001);
  },
);
