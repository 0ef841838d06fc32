import { join } from 'node:path';
import type { Mutant } from '../../model/mutant.js';
import type { Step, Suite } from '../../model/suite.js';
import { isInside } from '../../system/paths.js';
import { targetOf, type Targets } from '../versions.js';

/**
 * Of several test steps, the one whose tests are tried on mutants: that of their own language and
 * package. The others still take part in the probe run and in confirming survivors.
 */
export function closestStep(
  targets: Targets,
  root: string,
  mutants: readonly Mutant[],
  { steps }: Pick<Suite, 'steps'>,
): Step | undefined {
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
        fast: Number(typeof step.fast === 'object'),
      };
    });
  return rated.sort(
    (a, b) => b.housed - a.housed || b.spoken - a.spoken || b.depth - a.depth || b.fast - a.fast,
  )[0]?.step;
}
