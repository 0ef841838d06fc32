// Stands in for starting processes, and for their time. study-runners.test.js starts real ones.
import { expect, onTestFinished, vi } from 'vitest';
import { scratch } from '../support/project.js';

const current = vi.hoisted(() => ({}));
vi.mock('../../src/system/supervisor.ts', () => ({
  supervise: (...all) => current.supervise(...all),
}));

export const launch = (command) => ({ command, cwd: '/shop', env: {} });
export const step = (kind, label = kind, more = {}) => ({
  ...launch(label),
  kind,
  label,
  read: () => ({}),
  ...more,
});
export const suite = (...steps) => ({ steps, notes: [] });
export const ids = (count, prefix = 'm') => Array.from({ length: count }, (_, n) => prefix + n);
export const all = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
export const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

/** Gives true on these of its calls, counted from 1. */
export function onCalls(...numbers) {
  let calls = 0;
  return () => numbers.includes(++calls);
}

/** A command's first word picks its script from `commands`, which gives `{ code, text }`. */
export function openWorld({ commands, budget = Infinity }) {
  const machine = { now: 1e6, processes: [] };
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => machine.now);
  onTestFinished(() => clock.mockRestore());
  const cancelling = new AbortController();

  current.supervise = async ([{ command }], limits) => {
    const exit = { code: 1, seconds: 0, outputs: [''], peakBytes: 0 };
    function end(endedBy) {
      throw Object.assign(exit, { endedBy });
    }
    function take(seconds) {
      exit.seconds = Math.min(exit.seconds + seconds, limits.seconds);
      if (limits.isOver(exit.seconds) || exit.seconds === limits.seconds) end('time');
    }
    const t = { command, state: {}, take, hang: () => take(1e6), cancel: () => end('signal') };
    machine.processes.push(t);
    limits.onLaunch(0);
    try {
      const [, word, rest] = /(\S+) ?(.*)/.exec(command);
      const { code = 0, text = '' } = commands[word]?.(t, rest) ?? {};
      Object.assign(exit, { code, outputs: [text] });
    } catch (error) {
      if (error !== exit) throw error;
    }
    machine.now += exit.seconds * 1000;
    return exit;
  };

  const workspace = { root: '/shop', scratch: scratch(), env: {}, runWith: (_, run) => run() };
  const host = { log() {}, note() {}, progress() {}, signal: cancelling.signal };
  return { machine, bench: { workspace, host, deadline: machine.now + budget * 1000 } };
}
