import { delimiter, join } from 'node:path';
import { cleanEnv } from '../../__tests__/support/environment.js';
import { differences, measureEngine } from './engines.js';
import { changedFiles, measurePeer } from './peers/index.js';
import { attempt } from './run.js';
import { measureSuite } from './suite.js';

/** The checkout's own tools come first, and `CI` is set for everyone, as bugbait sets it. */
function environmentOf(checkout) {
  const own = ['.venv/bin', 'venv/bin', 'node_modules/.bin'].map((bin) => join(checkout, bin));
  const env = cleanEnv({ CI: 'true', PATH: [...own, process.env.PATH].join(delimiter) });
  // Without bytecode the suite never warms up, and every cost in suite runs looks too low.
  delete env.PYTHONDONTWRITEBYTECODE;
  return env;
}

/** Measures the suite, the engines and the peers on one change, one after the other. */
export async function compare(target, options) {
  const subject = { ...target, env: environmentOf(target.checkout) };
  // This comes first because it refuses a bad checkout or base at once.
  const changed = await changedFiles(subject);
  const suite = await measureSuite(subject);
  const row = (name, measure) =>
    attempt(name, async () => {
      const result = await measure();
      const { seconds, tried } = result;
      const secondsPerMutant = tried ? seconds / tried : null;
      return { suiteRuns: seconds / suite.seconds, secondsPerMutant, ...result };
    });

  const engines = [];
  for (const engine of options.engines) {
    for (const jobs of options.jobs ?? [undefined]) {
      const measure = () => measureEngine(subject, engine, { max: options.max, jobs });
      const name = `engine: ${engine}${jobs ? `, jobs: ${jobs}` : ''}`;
      engines.push({ engine, jobs, ...(await row(name, measure)) });
    }
  }
  const peers = [];
  for (const name of options.peers) {
    peers.push(await row(name, () => measurePeer(name, subject, changed, options)));
  }
  const [first, ...others] = engines.filter(({ report }) => report);
  const differing = others.flatMap(({ name, report }) =>
    differences(first.report, report).map((mutant) => ({ ...mutant, between: [first.name, name] })),
  );
  return {
    ...target,
    suite,
    engines,
    peers,
    differences: others.length > 0 ? differing : undefined,
  };
}
