import { failure, timed } from './run.js';

const SHORT_SECONDS = 5;

/** The time of one plain run of the test command, after a run that warms the caches. */
export async function measureSuite({ checkout, cmd, env }) {
  const once = async () => {
    const run = await timed(['bash', '-eo', 'pipefail', '-c', cmd], { cwd: checkout, env });
    if (run.code !== 0) throw failure('The test command', run);
    return run.seconds;
  };
  await once();
  const runs = [await once()];
  if (runs[0] < SHORT_SECONDS) runs.push(await once(), await once());
  return { seconds: runs.toSorted((a, b) => a - b)[runs.length >> 1], runs };
}
