import { sit, type Sitting, type Subject } from './sitting.js';

/** The names go on a command line, and Windows' is the shortest. */
const MOST_CHARACTERS = process.platform === 'win32' ? 8_000 : 100_000;

/**
 * The one or two tests that show `victim`'s failure in `failing`: itself, or a polluter and then
 * itself. Nothing if it takes several tests together, or does not happen twice.
 */
export async function narrow(
  subject: Subject,
  failing: Sitting,
  victim: string,
  record: (sitting: Sitting) => void,
): Promise<string[] | undefined> {
  async function failsAfter(tests: string[]): Promise<boolean> {
    const only = [...tests, victim];
    if (only.join(' ').length > MOST_CHARACTERS) return false;
    const sitting = await sit(subject, { only });
    if (typeof sitting === 'string') return false;
    record(sitting);
    return sitting.results.get(victim)?.passed === false;
  }

  const ran = [...failing.results.values()].filter((r) => !r.container).map(({ test }) => test);
  if (!ran.includes(victim)) return undefined;
  let suspects = (await failsAfter([])) ? [] : ran.slice(0, ran.indexOf(victim));
  while (suspects.length > 1) {
    const later = suspects.slice(suspects.length >> 1);
    suspects = (await failsAfter(later)) ? later : suspects.slice(0, -later.length);
  }
  return (await failsAfter(suspects)) ? [...suspects, victim] : undefined;
}
