import { expect, test } from 'vitest';
import { stopwatch } from '../../src/system/stopwatch.ts';

/** A minute of looks at one process that gets this share of a core. */
function minute(share, isAwake) {
  const clock = stopwatch();
  for (let second = 1; second <= 60; second++)
    clock.look(second, [{ cpuSeconds: second * share, isAwake }]);
  return clock.read();
}

test.each([
  ['waiting for a core on a busy machine does not count', 1 / 64, () => true, 60 / 64, 0],
  ['spinning counts', 1, () => true, 60, 0],
  ['four busy threads count once', 4, () => true, 60, 0],
  ['sleeping counts', 0, () => false, 60, 60],
  ['half counts where the system does not tell', 0, undefined, 30, 0],
])('%s', (_, share, isAwake, spent, asleep) => {
  expect(minute(share, isAwake)).toMatchObject({ spent, asleep });
});
