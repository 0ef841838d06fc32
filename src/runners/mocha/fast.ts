// Every launch is the user's own call, so mocha reads its options as ever; hook.cjs does the rest.
import { fileOf, type FastPath, type Selection } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { failedIn } from '../node/failed-in.js';
import { preloading } from '../node/preload.js';
import type { Invocation } from '../runner.js';

export function fastPath(invocation: Invocation, launch: Launch): FastPath | string {
  const env = preloading('runners/mocha/hook.cjs', invocation, launch);
  if (typeof env === 'string') return env;
  const launchWith = (more: Launch['env']): Launch => ({
    ...launch,
    env: { ...launch.env, ...env, ...more },
  });
  const asking = (selection: string[] | 'resident') =>
    launchWith({ BUGBAIT_SELECTION: JSON.stringify(selection) });
  const once = ({ tests, whole }: Selection) => [
    asking(whole ? [...new Set(tests.map(fileOf))] : tests),
  ];
  // No `cleans`: loading a package again does not undo what it did to globals, prototypes or addons.
  return {
    env,
    resident: () => asking('resident'),
    reloads: true,
    once,
    narrowed: once,
    takesPaths: true,
    failedIn,
    replaying: (file) => [launchWith({ BUGBAIT_REPLAY: file })],
  };
}
