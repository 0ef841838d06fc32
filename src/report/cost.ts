// Where a run's time went, in one line.
import { plural } from './wording.js';

/** In the order in which they are told, by the names that `Host.phase` gets. */
const PHASES = {
  plan: 'planning',
  copy: 'copying',
  'probe run': 'the first run of the tests',
  trials: 'trials',
  confirmation: 'confirming',
  'whole command': 'the whole command',
  rebuild: 'rebuilding',
  'changed tests': 'the changed tests',
};

/** `causes` has an entry for each mutant that had the whole command to itself. */
export function describeCost(phases: ReadonlyMap<string, number>, causes: string[]): string {
  const total = [...phases.values()].reduce((sum, seconds) => sum + seconds, 0);
  const parts = Object.entries(PHASES).flatMap(([name, words]) => {
    const seconds = phases.get(name) ?? 0;
    return seconds >= Math.max(0.05, total / 100) ? [`${seconds.toFixed(1)} s for ${words}`] : [];
  });
  const counted = [...new Set(causes)].map(
    (cause) => `${causes.filter((one) => one === cause).length} ${cause}`,
  );
  const why = `${plural(causes.length, 'mutant')} needed the whole command: ${counted.join('; ')}.`;
  return `Took ${total.toFixed(1)} s: ${parts.join(', ')}.${causes.length > 0 ? ` ${why}` : ''}`;
}
