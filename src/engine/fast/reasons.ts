import { sep } from 'node:path';
import type { Mutant } from '../../model/mutant.js';
import type { Outcome } from '../../model/outcome.js';
import type { Survey } from './probe.js';

/** Core code is run by thousands of tests, and a report needs only a few. */
const MOST_NAMED = 20;

/** A test's name for people, with its file relative to the repository. */
export function testName(root: string, test: string): string {
  return test.startsWith(root + sep) ? test.slice(root.length + 1) : test;
}

export function neverDiffers({ board, hits }: Survey, mutant: Mutant): boolean {
  return (
    board.switches.get(mutant)?.watch !== undefined &&
    hits.differed(mutant).size + hits.unknown(mutant).size === 0
  );
}

/** A survivor's outcome, with what the probe run knows of why it survived. */
export function explainSurvivor(root: string, survey: Survey, mutant: Mutant): Outcome {
  const differed = survey.hits.differed(mutant);
  const tests = [...new Set([...differed, ...survey.hits.ran(mutant)])].filter(Boolean);
  const reachedBy = tests.slice(0, MOST_NAMED).map((test) => testName(root, test));
  if (differed.size > 0) return { status: 'missed', reason: 'not-asserted', reachedBy };
  if (!neverDiffers(survey, mutant)) return { status: 'missed', reachedBy };
  return {
    status: 'missed',
    reason: 'no-difference',
    hint: survey.board.switches.get(mutant)?.watch?.hint,
    reachedBy,
  };
}
