import { appendFileSync } from 'node:fs';
import type { Host } from '../../model/host.js';
import { printableLine } from '../../report/printable.js';
import { describeProgress } from '../../report/progress.js';
import { cancelOnSignals } from './cancel.js';

/** Plain progress lines are this far apart at least, so that a long run's log stays short. */
const PLAIN_PROGRESS_MS = 10_000;

export function wantsColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && TERM !== 'dumb';
}

/** Logs to stderr: one redrawn progress line on a terminal, plain lines elsewhere. */
export function consoleHost(): Host & { close(): void } {
  const { stderr } = process;
  const redraws = stderr.isTTY && !process.env.CI && process.env.TERM !== 'dumb';
  let shown = '';
  let lastPlain = -Infinity;

  function show(line: string): void {
    if (shown || line) stderr.write(`\r${' '.repeat(shown.length)}\r${line}`);
    shown = line;
  }

  return {
    signal: cancelOnSignals(),
    log(line) {
      const progress = shown;
      show('');
      stderr.write(`${printableLine(line)}\n`);
      show(progress);
    },
    progress(progress) {
      if (redraws) return show(describeProgress(progress));
      if (progress.done < progress.total && performance.now() - lastPlain < PLAIN_PROGRESS_MS)
        return;
      lastPlain = performance.now();
      stderr.write(`${describeProgress(progress)}\n`);
    },
    phase(name) {
      const file = process.env.BUGBAIT_PHASES;
      if (file) appendFileSync(file, `${Math.round(performance.now())} ${name}\n`);
    },
    close: () => show(''),
  };
}
