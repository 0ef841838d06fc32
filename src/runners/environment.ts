import { RUNNERS } from './list.js';
import type { Variables } from './runner.js';
import { installedPackage } from './shared/project.js';

/** Variables that make snapshot libraries rewrite what they expect. */
export const UPDATES_SNAPSHOTS =
  /^(UPDATE_(SNAP|GOLDEN|EXPECT)\w*|(\w+_)?(SNAPSHOTS?|GOLDEN)_UPDATE\w*|TAP_SNAPSHOT|INSTA_(UPDATE|FORCE_\w+)|TRYBUILD|TRYCMD)(=|$)/;

/** A task runner's cached pass is no verdict, and its daemon would outlive the run. */
const NO_REPLAYS = {
  TURBO_FORCE: 'true',
  TURBO_DAEMON: 'false',
  NX_SKIP_NX_CACHE: 'true',
  NX_DAEMON: 'false',
};

/** Since its version 18, tap fails a run with less than full coverage. */
const NO_THRESHOLDS = { TAP_ALLOW_INCOMPLETE_COVERAGE: '1', TAP_ALLOW_EMPTY_COVERAGE: '1' };

/** What every step gets, whatever it turns out to run. */
export function commonEnvironment(directory: string): Variables {
  const updating = Object.keys(process.env).filter((name) => UPDATES_SNAPSHOTS.test(name));
  return Object.assign(
    Object.fromEntries(updating.map((name) => [name, undefined])),
    NO_REPLAYS,
    NO_THRESHOLDS,
    ...RUNNERS.map((runner) => runner.env?.(directory)),
  ) as Variables;
}

/** What a step gets unless it is the command exactly as given. */
export function stepEnvironment(directory: string): Variables {
  // Otherwise ts-node checks types as it loads a file.
  const untyped = installedPackage(directory, 'ts-node') && { TS_NODE_TRANSPILE_ONLY: 'true' };
  return { ...commonEnvironment(directory), ...untyped };
}
