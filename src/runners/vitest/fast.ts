import type { FastPath } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { hasWord, textOf } from '../command/words.js';
import { installedPackage } from '../shared/project.js';
import type { Invocation } from '../runner.js';

export function fastPath(
  { args, directory, prelude, wrapper }: Invocation,
  launch: Launch,
): FastPath | string {
  const version = installedPackage(directory, 'vitest')?.version ?? '';
  if (!/^(0\.34|[1-4])\./.test(version))
    return 'only an installed vitest 0.34 to 4 can be kept warm';
  if ([...prelude, textOf(wrapper)].join().includes('NODE_OPTIONS'))
    return 'the command sets NODE_OPTIONS';
  if (hasWord(args, /^bench$|\.\w+:\d+$/))
    return 'vitest is asked for benchmarks, or for tests by line';
  const preload = `--require ${JSON.stringify(assetPath('runners/vitest/preload.cjs'))}`;
  const env = {
    NODE_OPTIONS: `${launch.env.NODE_OPTIONS ?? process.env.NODE_OPTIONS ?? ''} ${preload}`.trim(),
  };
  // It does not forget: packages in node_modules stay loaded.
  return { env, resident: () => ({ ...launch, env: { ...launch.env, ...env } }), reloads: true };
}
