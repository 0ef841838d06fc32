import { readingOf } from '../languages/index.js';
import { pauser, type Pause } from '../system/pause.js';
import { grammarOf } from './grammar.js';
import { claimId } from './identity.js';
import { whyTooDeep, whyTooLong } from './limits.js';
import { planTree } from './plan-tree.js';
import type { ComparedFile, FileToPlan, Plan, PlanOptions } from './plan-tree.js';
import { compareWithBase } from './unchanged/index.js';

export const NOTHING: Plan = {
  mutants: [],
  standIns: [],
  filtered: [],
  notes: [],
  notAssessed: [],
  unchanged: 0,
};

async function planFile(file: ComparedFile, options: PlanOptions, pause: Pause): Promise<Plan> {
  const { path, text } = file.source;
  const refuse = (cause: string) => ({ ...NOTHING, notAssessed: [{ file: path, cause }] });
  if (file.lines !== 'all' && file.lines.size === 0) return NOTHING;
  const reading = readingOf(path, text);
  if (!reading) return refuse('no grammar for this language');
  const tooLong = whyTooLong(text);
  if (tooLong) return refuse(tooLong);
  const grammar = await grammarOf(reading.dialect);
  return grammar.withTreeAsync(reading.program, async (root) => {
    await pause();
    const tooDeep = whyTooDeep(root);
    return tooDeep
      ? refuse(tooDeep)
      : planTree(file, { ...reading, root, grammar }, options, pause);
  });
}

/** Lists the mutants of what is new on the given lines, waived ones included. */
export async function planMutants(
  files: readonly FileToPlan[],
  options: PlanOptions = {},
): Promise<Plan> {
  const pause = pauser(options.signal);
  const plans: Plan[] = [];
  const sorted = files.toSorted((a, b) => (a.source.path < b.source.path ? -1 : 1));
  const bases = (options.bases ?? []).toSorted((a, b) => (a.from < b.from ? -1 : 1));
  const compared = await compareWithBase(sorted, bases, pause);
  for (const file of sorted) {
    plans.push(
      await planFile({ ...file, differs: compared.get(file.source.path) }, options, pause),
    );
    await pause();
  }
  const mutants = plans.flatMap((plan) => plan.mutants);
  const taken = new Set<string>();
  const standIns = plans.flatMap((plan) => plan.standIns);
  for (const mutant of [...mutants, ...standIns]) mutant.id = claimId(mutant.id, taken);
  return {
    mutants,
    standIns,
    notes: plans.flatMap((plan) => plan.notes),
    filtered: plans.flatMap((plan) => plan.filtered),
    notAssessed: plans.flatMap((plan) => plan.notAssessed),
    unchanged: plans.reduce((sum, plan) => sum + plan.unchanged, 0),
  };
}
