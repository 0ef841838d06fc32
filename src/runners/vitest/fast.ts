import type { FastPath } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { hasWord, textOf } from '../command/words.js';
import { withNotes } from '../shared/notes.js';
import { installedPackage } from '../shared/project.js';
import { encodeSelection } from '../shared/selection.js';
import type { Invocation } from '../runner.js';

/** A project's name stands between bars, or with colours between spaces. */
const FAILURE = /^ FAIL {2}(?:\|.*?\| | .*? {2})?(.+?)(?: > (.+)| \[ .* \])?$/m;

export function fastPath(
  { args, directory, prelude, wrapper }: Invocation,
  step: Launch,
): FastPath | string {
  const version = installedPackage(directory, 'vitest')?.version ?? '';
  if (!/^(0\.34|[1-5])\./.test(version))
    return 'only an installed vitest 0.34 to 5 can be kept warm';
  if ([...prelude, textOf(wrapper)].join().includes('NODE_OPTIONS'))
    return 'the command sets NODE_OPTIONS';
  if (hasWord(args, /^bench$|\.\w+:\d+$/))
    return 'vitest is asked for benchmarks, or for tests by line';
  const preload = `--require ${JSON.stringify(assetPath('runners/vitest/preload.cjs'))}`;
  const env = {
    NODE_OPTIONS: `${step.env.NODE_OPTIONS ?? process.env.NODE_OPTIONS ?? ''} ${preload}`.trim(),
  };
  const launch = { ...step, env: { ...step.env, ...env } };
  return withNotes(launch, 'when-asked', (fileFor) => ({
    env,
    narrowed(selection) {
      const BUGBAIT_SELECTION = encodeSelection(selection);
      return BUGBAIT_SELECTION ? [{ ...launch, env: { ...launch.env, BUGBAIT_SELECTION } }] : [];
    },
    failedIn(output) {
      const [, printed, name] = FAILURE.exec(output) ?? [];
      const file = printed && fileFor(printed);
      return file && name ? `${file}::${name}` : file;
    },
  }));
}
