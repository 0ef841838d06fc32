import { HARMS } from './harm.js';
import { seeded } from './random.js';
import { ACTIONS } from './user.js';

const SIGNALS = ['SIGKILL', 'SIGKILL', 'SIGTERM', 'SIGINT'];

// Moments count from an event in the tests, not from the start, so that a seed means much the same
// on a slow machine. Without an event they fall in start-up, planning and copying.
function moment({ below, oneIn, pick }) {
  if (oneIn(5)) return { event: 'test', count: 0, delay: below(700) };
  const event = pick(['test', 'harm']);
  return { event, count: 1 + below(event === 'test' ? 4 : 2), delay: below(pick([10, 120])) };
}

function actions(random) {
  const chosen = Array.from({ length: 2 + random.below(3) }, () => ({
    name: random.pick(Object.keys(ACTIONS)),
    at: moment(random),
  }));
  // Saves in consecutive test runs look most like something that the tests did.
  const first = 1 + random.below(3);
  const twice = [first, first + 1].map((count) => ({
    name: 'save',
    at: { event: 'test', count, delay: 0 },
  }));
  return random.oneIn(3) ? [...chosen, ...twice] : chosen;
}

/** All that one run does. Any four seeds in a row cover both places with both engines. */
export function planRun(seed) {
  const random = seeded(seed);
  const inPlace = seed % 2 === 1;
  // In place, installed packages are kept as hard links, which a write to the same inode defeats.
  const harms = Object.keys(HARMS).filter((name) => !inPlace || name !== 'overwritePackage');
  return {
    seed,
    inPlace,
    engine: seed % 4 < 2 ? 'plain' : 'auto',
    ci: inPlace && random.oneIn(2),
    warm: !inPlace && random.oneIn(6),
    committed: random.oneIn(2),
    harms: [random.pick(harms), random.pick(harms)],
    caught: random.oneIn(2),
    actions: inPlace ? [] : actions(random),
    kill: random.oneIn(2) ? { signal: random.pick(SIGNALS), at: moment(random) } : undefined,
  };
}

export function describePlan({ inPlace, engine, ci, warm, harms, actions, kill }) {
  return [
    inPlace ? 'in place' : 'copy',
    ci && 'CI',
    warm && 'second run',
    engine,
    harms.join(' + '),
    actions.map(({ name }) => name).join(' + '),
    kill?.signal,
  ]
    .filter(Boolean)
    .join(', ');
}
