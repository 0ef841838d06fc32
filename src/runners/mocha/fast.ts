// Every launch is the user's own call, so mocha reads its options as ever; hook.cjs does the rest.
import { fileOf, type FastPath } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { preloading } from '../node/preload.js';
import type { Invocation } from '../runner.js';

export function fastPath(invocation: Invocation, launch: Launch): FastPath | string {
  const env = preloading('runners/mocha/hook.cjs', invocation, launch);
  if (typeof env === 'string') return env;
  const asking = (selection: string[] | 'resident'): Launch => ({
    ...launch,
    env: { ...launch.env, ...env, BUGBAIT_SELECTION: JSON.stringify(selection) },
  });
  return {
    env,
    resident: () => asking('resident'),
    reloads: true,
    once: ({ tests, whole }) => [asking(whole ? [...new Set(tests.map(fileOf))] : tests)],
  };
}
