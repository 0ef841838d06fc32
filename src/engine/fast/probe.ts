// The probe run of the fast engine: the real command, on switched files, with no mutant on.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { FastPath } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import { relaunch, replaceStep, type Step, type Suite } from '../../model/suite.js';
import type { Instruments } from '../instruments.js';
import { targetOf, type Group, type Job } from '../job.js';
import { withProbes } from '../versions.js';
import { createBoard, type Board, type Hits } from './board.js';
import { closestStep } from './step.js';

/** What the fast engine knows about a group. */
export interface Survey {
  board: Board;
  /** The suite with what lets switches name the running test. */
  suite: Suite;
  step: Step;
  path: FastPath;
  /** Where the path keeps what it builds. */
  folder: string;
  hits: Hits;
}

/** Switches for this suite, or why it has to do without. */
export function withSwitches(
  job: Job,
  group: Group,
  plain: Suite,
  without: ReadonlySet<Mutant> = new Set(),
): Instruments | string {
  const { mutants } = group;
  const opaque = plain.steps.find(({ kind }) => kind === 'opaque');
  if (opaque) return `bugbait cannot see into \`${opaque.label}\``;
  const step = closestStep(job, mutants, plain);
  const path = step?.fast;
  if (!step || typeof path !== 'object')
    return typeof path === 'string' ? path : `there is no fast path for \`${step?.label}\``;

  const canSwitch = (file: string) => targetOf(job, file).switched !== undefined;
  const board = createBoard(
    job,
    mutants.filter(({ file }) => canSwitch(file)),
    without,
  );
  if (board.switches.size === 0) return 'none of them can be put behind a run-time switch';
  const probes = withProbes(
    job,
    mutants.filter(({ file }) => !canSwitch(file)),
  );
  const folder = mkdtempSync(join(job.workspace.scratch, 'built'));
  const hooked = { ...step, env: { ...step.env, ...path.env } };
  const suite = replaceStep(plain, step, [hooked]);

  return {
    suite: replaceStep(suite, hooked, [relaunch(hooked, path.keeping?.(folder) ?? hooked)]),
    versions: [...board.versions, ...probes.versions],
    reset: () => board.set([], 'watch'),
    repair({ reading }) {
      const blamed = board.blame(reading.errorsAt);
      return blamed.length > 0
        ? withSwitches(job, group, plain, new Set([...without, ...blamed]))
        : undefined;
    },
    learn({ fired }) {
      const hits = board.read();
      const seen = new Set(
        mutants
          .filter((one) => hits.ran(one).size + hits.loaded(one.file).size > 0)
          .map(({ file }) => file),
      );
      return {
        survey: { board, suite, step: hooked, path, folder, hits },
        sightOf(mutant) {
          if (!canSwitch(mutant.file)) return probes.sightOf(mutant, fired);
          const loaded =
            seen.has(mutant.file) || (targetOf(job, mutant.file).seesLoading ? false : undefined);
          return { loaded, ran: mutant.site && hits.ran(mutant).size > 0, certain: true };
        },
      };
    },
  };
}
