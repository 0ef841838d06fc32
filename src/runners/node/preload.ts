import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { textOf } from '../command/words.js';
import type { Invocation, Variables } from '../runner.js';

/** The variables that have Node load a hook first, unseen in argv, or why none would. See unload.cjs. */
export function preloading(
  hook: string,
  { prelude, wrapper }: Invocation,
  launch: Launch,
): Variables | string {
  const before = [...prelude, textOf(wrapper)].join('\n');
  if (/\bNODE_OPTIONS\b/.test(before) && !/\$\{?NODE_OPTIONS\b/.test(before)) {
    return 'the command replaces NODE_OPTIONS, through which bugbait follows the tests';
  }
  const own = launch.env.NODE_OPTIONS ?? process.env.NODE_OPTIONS;
  const flag = `--require ${JSON.stringify(assetPath(hook))}`;
  return {
    NODE_OPTIONS: own ? `${flag} ${own}` : flag,
    BUGBAIT_PRELOAD: flag,
    BUGBAIT_TEST: undefined,
  };
}
