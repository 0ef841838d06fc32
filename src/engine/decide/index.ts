// The one place where a mutant gets its status. It is pure: see docs/design.md for the rules' order.
import type { Mutant } from '../../model/mutant.js';
import type { Evidence } from '../evidence.js';
import type { Decision } from './decision.js';
import { byReach } from './reach.js';
import { bySelection } from './selection.js';
import { bySuite } from './suite.js';
import { survived } from './survivor.js';
import { neverDiffers } from './watch.js';

/** The verdict that the log proves, or the next run that it needs. */
export function decide(mutant: Mutant, log: Evidence): Decision {
  const reach = log.baseline.reachOf(mutant);
  const unreached = byReach(mutant, log);
  if (unreached) return unreached;
  if (neverDiffers(reach) && reach.switch?.watch?.proof === 'exact') return survived(mutant, log);
  return bySelection(mutant, log) ?? bySuite(mutant, log);
}
