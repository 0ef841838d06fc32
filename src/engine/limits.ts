// The limits on unmutated runs, and on memory. When a mutant counts as hung is in decide/hang.ts.
import { totalmem } from 'node:os';
import type { Job } from './job.js';
import type { Run, RunLimits } from './run.js';

type Given = Pick<Job, 'timeout' | 'memoryLimit'>;

const BASELINE_SECONDS = 30 * 60;
/** The first run may have to build everything, so it gets several times a mutant's `timeout`. */
const COLD_FACTOR = 5;
const LEAST_MEMORY = 2 * 2 ** 30;

function machineBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

export function baselineLimits({ timeout, memoryLimit }: Given): RunLimits {
  return {
    seconds: timeout === undefined ? BASELINE_SECONDS : timeout * COLD_FACTOR,
    // A build may need more than the tests; a limit that is too tight for both is refused later.
    memoryBytes: Math.max(memoryLimit ?? 0, machineBytes()),
  };
}

export function mutantMemory({ memoryLimit }: Given, { peakBytes }: Run): number {
  const roomy = Math.min(Math.max(LEAST_MEMORY, 4 * peakBytes), 0.75 * machineBytes());
  return memoryLimit ?? Math.max(roomy, 1.25 * peakBytes);
}

/** Which of the user's limits even this unmutated run broke. */
export function brokenLimit(
  { timeout, memoryLimit }: Given,
  { seconds, peakBytes }: Run,
): string | undefined {
  if (timeout !== undefined && seconds > timeout) {
    return `take ${seconds.toFixed(1)} seconds without any mutant, more than timeout allows`;
  }
  if (memoryLimit !== undefined && peakBytes > memoryLimit) {
    return `use ${Math.ceil(peakBytes / 2 ** 20)} MB without any mutant, more than memory-limit allows`;
  }
  return undefined;
}
