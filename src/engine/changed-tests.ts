// Finds the change's test files that the test command never ran.
import { posix } from 'node:path';
import type { Mutant } from '../model/mutant.js';
import type { Outcome } from '../model/outcome.js';
import type { Target } from '../model/probe.js';
import type { Inquiry } from './inquiry.js';
import { targetOf, type ChangedTest, type Job, type Judgement } from './job.js';
import { runSuite } from './run.js';

/** Each proof costs a run of the suite. */
const MOST_PROOFS = 4;

const isGap = (outcome?: Outcome) =>
  outcome?.status === 'missed' || outcome?.status === 'unreached';

export function gapsOf({ order }: Job, { outcomes }: Judgement): Mutant[] {
  return order.filter((mutant) => isGap(outcomes.get(mutant)));
}

/** No run that loads or compiles this text can pass. */
function spoilt(target: Target): string {
  return target.seesLoading ? target.trapped('load') : `${target.source.text}\n)(\n`;
}

/** A hint that saves a proof. Where it is wrong, nothing is claimed. */
function seemsRun({ job, baseline }: Inquiry, { target, suites }: ChangedTest): boolean {
  const { path, text } = target.source;
  const seen = [
    ...new Set(job.order.flatMap((one) => [...(baseline.survey?.hits.ran(one) ?? [])])),
  ];
  if (seen.some((test) => test.includes(path.split('/').slice(-2).join('/')))) return true;
  // A second suite changes verdicts, so it is worth the proof. Some runners name no files.
  if (suites) return false;
  const { name, ext } = posix.parse(path);
  const isDefined = (test: string) => text.includes(` ${test.split('::').at(-1)}(`);
  return (
    baseline.output.includes(`.${name}`) ||
    seen.some((test) => test !== '' && !test.includes(ext) && isDefined(test))
  );
}

/** One file for each command that would run it. Without a gap, nothing is asked and nothing runs. */
export async function unrunTests(
  job: Job,
  judgement: Judgement,
  inquiries: Inquiry[],
  beforePlanting: (inquiry: Inquiry) => void,
): Promise<ChangedTest[]> {
  const languages = new Set(gapsOf(job, judgement).map(({ file }) => targetOf(job, file).language));
  const tests = languages.size > 0 ? await job.changedTests?.(languages) : undefined;
  let proofs = 0;

  async function isUnrun(test: ChangedTest): Promise<boolean> {
    const { target, certain } = test;
    if (certain) return true;
    const able = inquiries.filter(
      ({ baseline }) => baseline.suite.languages?.includes(target.language) ?? true,
    );
    if (able.some((inquiry) => seemsRun(inquiry, test))) return false;
    for (const inquiry of able) {
      if (++proofs > MOST_PROOFS) return false;
      beforePlanting(inquiry);
      const { suite, limits } = inquiry.baseline;
      const versions = [{ source: target.source, text: spoilt(target) }];
      if (!(await runSuite(job, suite, versions, limits)).passed) return false;
    }
    return true;
  }

  const unrun: ChangedTest[] = [];
  for (const test of tests ?? []) {
    if (!unrun.some(({ command }) => command === test.command) && (await isUnrun(test)))
      unrun.push(test);
  }
  return unrun;
}
