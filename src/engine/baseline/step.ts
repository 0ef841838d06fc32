import { join, resolve } from 'node:path';
import type { Mutant } from '../../model/mutant.js';
import type { Step, Suite } from '../../model/suite.js';
import { isInside } from '../../system/paths.js';
import type { Job } from '../job.js';
import { targetOf } from '../versions.js';

/** Whether a word of the step, up to any wildcard, is this path or a folder above it. */
function namesPath({ command, cwd }: Step, path: string): boolean {
  const words = command.split(/[\s'"]+/).map((word) => word.replace(/[^/]*[*{].*/, ''));
  return words.some((word) => /^\.?\/?\w/.test(word) && isInside(resolve(cwd, word), path));
}

/**
 * Of several test steps, the one whose tests are tried on mutants: that of their own language and
 * package, and then the one that names changed files. The others still take part in the probe run and in confirming survivors.
 */
export function closestStep(
  { targets, workspace, changedPaths }: Pick<Job, 'targets' | 'workspace' | 'changedPaths'>,
  mutants: readonly Mutant[],
  { steps }: Pick<Suite, 'steps'>,
): Step | undefined {
  const { root } = workspace;
  const changed = changedPaths.map((path) => join(root, path));
  const rated = steps
    .filter(({ kind }) => kind === 'test')
    .map((step) => {
      const { directory = '', languages = [] } = step.home ?? {};
      const spoken = mutants.filter(({ file }) =>
        languages.includes(targetOf(targets, file).language),
      );
      const housed = spoken.filter(({ file }) => isInside(directory, join(root, file)));
      const depth = housed.length > 0 ? directory.length : 0;
      return {
        step,
        housed: housed.length,
        spoken: spoken.length,
        depth,
        named: changed.filter((path) => namesPath(step, path)).length,
        fast: Number(typeof step.fast === 'object'),
      };
    });
  return rated.sort(
    (a, b) =>
      b.housed - a.housed ||
      b.spoken - a.spoken ||
      b.depth - a.depth ||
      b.fast - a.fast ||
      b.named - a.named,
  )[0]?.step;
}
