import { runInOrder, type OrderedRun, type TestStep } from './ordered-run.js';

/** The names go on a command line, and Windows' is the shortest. */
const MOST_CHARACTERS = process.platform === 'win32' ? 8_000 : 100_000;

/**
 * The one or two tests that show `victim`'s failure in `failing`: itself, or a polluter and then
 * itself. Nothing if it takes several tests together, does not happen twice, or its run alone
 * tells nothing.
 */
export async function narrow(
  testStep: TestStep,
  failing: OrderedRun,
  victim: string,
  record: (orderedRun: OrderedRun) => void,
): Promise<string[] | undefined> {
  /** Nothing if the run does not tell. */
  async function failsAfter(tests: string[]): Promise<boolean | undefined> {
    const only = [...tests, victim];
    if (only.join(' ').length > MOST_CHARACTERS) return undefined;
    const orderedRun = await runInOrder(testStep, { only });
    if (typeof orderedRun === 'string') return undefined;
    record(orderedRun);
    const result = orderedRun.results.get(victim);
    return result && !result.passed;
  }

  const ran = [...failing.results.values()].filter((r) => !r.container).map(({ test }) => test);
  if (!ran.includes(victim)) return undefined;
  const failsAlone = await failsAfter([]);
  if (failsAlone === undefined) return undefined;
  let suspects = failsAlone ? [] : ran.slice(0, ran.indexOf(victim));
  while (suspects.length > 1) {
    const later = suspects.slice(suspects.length >> 1);
    suspects = (await failsAfter(later)) ? later : suspects.slice(0, -later.length);
  }
  return (await failsAfter(suspects)) ? [...suspects, victim] : undefined;
}
