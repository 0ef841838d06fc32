// Judges the tests that a change edits. Only a measured loss counts: all trouble here is a note.
import { emptyJudgement } from '../../../engine/job.js';
import { NotRestored, UserError } from '../../../model/errors.js';
import { groupBy } from '../../../model/group-by.js';
import { hash } from '../../../model/hash.js';
import { noting } from '../../../model/host.js';
import type { Findings, Row } from '../../../model/report.js';
import type { Source } from '../../../model/source.js';
import { describeGain, describeNewTests } from '../../../report/changed-tests.js';
import { plural } from '../../../report/wording.js';
import type { Project } from '../change.js';
import { findingsOf } from '../findings.js';
import { withJob } from '../job.js';
import type { PlannedChange } from '../plan.js';
import { NARROW, WIDE } from './bound.js';
import { planCandidates, type Mentions } from './candidates.js';
import { compareTests, type Comparison } from './compare.js';
import {
  affectedBy,
  editsOf,
  freshTests,
  mayWeaken,
  pathOf,
  removedBy,
  type TestEdit,
} from './edits.js';
import { editFinder } from './owners.js';
import { sidesOf } from './sides.js';

/** Seconds for a run on other source: some runs of the suite, if the check has timed one. */
const PATIENCE = { untimed: 60, old: { least: 10, suites: 3 }, new: { least: 2, suites: 2 } };

export interface ChangedTests extends Pick<Findings, 'mutants' | 'newTests' | 'command'> {
  sources: Map<string, Source>;
}

function mentionsOf(edits: TestEdit[]): Mentions {
  const weak = edits.filter(mayWeaken);
  const [own, tests] =
    weak.length > 0 ? [weak, weak.flatMap(affectedBy)] : [edits, freshTests(edits)];
  return {
    paths: own.map(pathOf),
    removed: weak.flatMap(removedBy).join('\n'),
    close: tests.map(({ shape }) => shape.text).join('\n'),
    far: own.map(({ before, now }) => `${before?.text}\n${now?.text}`).join('\n'),
  };
}

/** One finding for each old test, whichever of its cases caught the mutant. */
function rowsOf(planned: PlannedChange, { lost }: Comparison): Row[] {
  const mutants = [...lost.keys()];
  const rows = findingsOf({ ...planned, mutants }).mutants.map((row, at): Row => ({
    ...row,
    excuse: undefined,
    status: 'missed',
    reason: 'test-weakened',
    hint: undefined,
    reachedBy: undefined,
    ...lost.get(mutants[at]!),
  }));
  return [...groupBy(rows, ({ caughtBefore }) => caughtBefore!.replace(/\[.*/, ''))].flatMap(
    ([test, own]) =>
      own.map((row) => ({ ...row, finding: hash(`${test}\0${row.weakenedAt!.file}`) })),
  );
}

async function judge(own: PlannedChange, project: Project): Promise<ChangedTests | undefined> {
  const { host, session } = project;
  const sides = await sidesOf(own.change, session.repository.directory);
  const edits = sides ? await editsOf(sides.tests) : [];
  if (!sides || !(edits.some(mayWeaken) || freshTests(edits).length > 0)) return undefined;

  host.phase?.('changed tests');
  const { program } = sides;
  const editsFor = editFinder(project, edits);
  const isTested = (path: string) => editsFor(path).length > 0;
  const changed = program
    .flatMap(({ now }) =>
      now && own.change.files.some(({ path }) => path === now.path) ? now.path : [],
    )
    .filter(isTested);
  const searches = edits.some(mayWeaken) || program.length === 0;
  const bound = program.length > 0 ? NARROW : WIDE;
  const candidates = searches
    ? await planCandidates(own, project, mentionsOf(edits), isTested, bound.characters)
    : undefined;
  const planned = {
    ...own,
    mutants: candidates?.mutants ?? [],
    sources: candidates?.sources ?? own.sources,
  };
  const paths = [...changed, ...planned.mutants.map(({ file }) => file)];
  if (paths.length > 0) host.log(`Judging the changed tests in ${plural(edits.length, 'file')}.`);

  // These runs are of other tests, or of other source, so what the engine says of them would mislead.
  const log = process.env.BUGBAIT_TRACE ? host.log : () => undefined;
  const quiet = noting({ signal: host.signal, log, progress: () => undefined });
  const first = host.phases().get('probe run');
  const patience = ({ least, suites }: typeof PATIENCE.old) =>
    first ? least + suites * first : PATIENCE.untimed;
  const limits = { bound, seconds: patience(PATIENCE.old), briefly: patience(PATIENCE.new) };
  const found = await withJob(
    planned,
    { ...project, host: quiet, options: { ...project.options, cacheDir: undefined } },
    async (job) => {
      const into: Comparison = {
        ...emptyJudgement(),
        lost: new Map(),
        left: 0,
        newTests: [],
        unrun: 0,
        late: 0,
      };
      for (const group of job.groups) {
        const question = { edits: editsFor(group.paths[0]!), program, ...limits };
        await compareTests({ ...job, groups: [group], jobs: 1 }, question, into);
      }
      return into;
    },
    paths,
  );
  if (!found) return undefined;

  const newTests = [...new Map(found.newTests.map((test) => [test.name, test])).values()];
  if (program.length > 0 && newTests.length > 0) host.note(describeNewTests(newTests));
  if (found.unrun > 0)
    host.note(
      `Left ${plural(found.unrun, 'new or edited test')} untried on the base's source, since each failure there takes another run.`,
    );
  if (found.late > 0)
    host.note(
      `Got no result for ${plural(found.late, 'new or edited test')} on the base's source, where the run was out of time.`,
    );
  if (found.isUnsorted)
    host.note(
      "So many of the base's tests fail on the new source that the changed tests were not compared with them.",
    );
  if (found.gained !== undefined) host.note(describeGain(found.gained, found.left > 0));
  if (found.isBaseRed)
    host.note(
      "The base's tests do not pass here, so the changed tests were not compared with them.",
    );
  if (found.stopped === 'budget')
    host.note('The budget ended before the changed tests were all judged.');
  else if (found.gained === undefined && (found.left > 0 || candidates?.isCut)) {
    const reasons = [
      candidates?.isCut &&
        `read only the ${plural(planned.sources.size, 'source file')} nearest to them`,
      found.left > 0 && `left ${plural(found.left, 'mutant')} untried`,
    ];
    host.note(
      `The search for bugs that only the old tests caught reached its bound: it ${reasons.filter(Boolean).join(', and ')}.`,
    );
  }
  return {
    mutants: rowsOf(planned, found),
    newTests,
    command: found.command,
    sources: planned.sources,
  };
}

/** Nothing if the change has no test to judge, or if they cannot be. */
export function judgeChangedTests(
  planned: PlannedChange,
  project: Project,
): Promise<ChangedTests | undefined> {
  return judge(planned, project).catch((error: unknown) => {
    if (!(error instanceof UserError) || error instanceof NotRestored) throw error;
    project.host.note(`The changed tests could not be compared with the base's. ${error.message}`);
    return undefined;
  });
}
