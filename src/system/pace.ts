// Looking at a test run's processes is most of bugbait's own work in a long check.

/** A hang is timed by these looks. */
const LONGEST_PAUSE_MS = 400;
/** About as fast as a runaway process can fill memory. */
const BYTES_PER_MS = 4 * 2 ** 20;
/** A short run is looked at often, or its use of memory would not be known. */
const SHARE_OF_AGE = 0.25;

/** Milliseconds until the next look: as long as neither limit can be passed meanwhile. */
export function pauseAfter(
  used: { seconds: number; bytes: number },
  limits: { seconds: number; memoryBytes: number },
): number {
  return Math.min(
    LONGEST_PAUSE_MS,
    used.seconds * 1000 * SHARE_OF_AGE,
    (limits.seconds - used.seconds) * 1000,
    (limits.memoryBytes - used.bytes) / BYTES_PER_MS,
  );
}
