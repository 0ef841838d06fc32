import { expect, test } from 'vitest';
import { pauseAfter } from '../../src/system/pace.ts';
import { parsePs, parseWindowsProcesses } from '../../src/system/process-table.ts';
import { quoteWord } from '../../src/system/shell.ts';
import { supervise } from '../../src/system/supervisor.ts';
import { isRunning } from '../support/processes.js';
import { scratch } from '../support/project.js';
import { needing } from '../support/toolchains.js';

const run = (command, limits) =>
  supervise(
    [command].flat().map((command) => ({ command, cwd: scratch(), env: process.env })),
    { seconds: 60, memoryBytes: Infinity, signal: new AbortController().signal, ...limits },
  ).then((exit) => ({ ...exit, output: exit.outputs.join('') }));
const node = (code) => `node -e ${quoteWord(code)}`;

const STRAY = `const stray = require('child_process').spawn(process.execPath,
  ['-e', 'process.on("SIGTERM", () => {}); setTimeout(() => {}, 120000)'],
  { detached: true, env: {}, stdio: 'inherit' });
console.log(stray.pid); stray.unref();`;

test('a timeout ends a detached child that ignores polite signals', async () => {
  const { endedBy, output } = await run(node(`${STRAY} setTimeout(() => {}, 120000)`), {
    seconds: 3,
  });
  expect(endedBy).toBe('time');
  expect(Number(output)).toBeGreaterThan(0);
  expect(isRunning(Number(output))).toBe(false);
});

test.runIf(process.platform === 'linux')(
  'an orphan with an emptied environment is swept, not waited for',
  async () => {
    const { code, output } = await run(node(STRAY));
    expect(code).toBe(0);
    expect(Number(output)).toBeGreaterThan(0);
    expect(isRunning(Number(output))).toBe(false);
  },
);

test('processes are looked at less often only while far from both limits', () => {
  const limits = { seconds: 60, memoryBytes: 2 ** 33 };
  expect(pauseAfter({ seconds: 30, bytes: 0 }, limits)).toBe(400);
  expect(pauseAfter({ seconds: 0.2, bytes: 0 }, limits)).toBeLessThan(100);
  expect(pauseAfter({ seconds: 59.95, bytes: 0 }, limits)).toBeLessThan(100);
  expect(pauseAfter({ seconds: 30, bytes: 2 ** 33 - 2 ** 28 }, limits)).toBeLessThan(100);
});

test('memory that is taken late in a quiet run ends it', async () => {
  const hog = 'globalThis.held = Buffer.alloc(2 ** 29, 1); setTimeout(() => {}, 120000)';
  const exit = await run(`sleep 1; ${node(hog)}`, { memoryBytes: 2 ** 29 });
  expect(exit.endedBy).toBe('memory');
});

needing('python3 --version')('the peak includes memory that was given back', async ({ skip }) => {
  skip(process.platform !== 'linux', 'only Linux keeps the peak');
  const spike = 'b"x" * 2**26; import time; time.sleep(1.5)';
  const { peakBytes } = await run(`python3 -c ${quoteWord(spike)}`);
  expect(peakBytes).toBeGreaterThan(2 ** 26);
});

test('a flood of output is drained, and its end kept', async () => {
  const { output } = await run('head -c 50000000 /dev/zero | tr "\\0" x; echo; echo last');
  expect(output.length).toBeLessThan(1_500_000);
  expect(output).toMatch(/bytes left out/);
  expect(output.endsWith('\nlast\n')).toBe(true);
});

test('a command that reads its input gets none, and a failure inside a pipe counts', async () => {
  expect(await run('cat; echo done')).toMatchObject({ code: 0, output: 'done\n' });
  expect(await run('(exit 7) | cat')).toMatchObject({ code: 7 });
});

test('reads the process lists of macOS and Windows', () => {
  const [mac] = parsePs(
    '  41   7  41 2048 Fri Dec  4 09:10:11 2026 node a.js HOME=/x BUGBAIT_RUN=12,34 A=b\n',
  );
  expect({ ...mac, marks: mac.marks() }).toMatchObject({
    pid: 41,
    parent: 7,
    group: 41,
    residentBytes: 2 ** 21,
    marks: '12,34',
  });
  const windows = parseWindowsProcesses('7 1 10 500\r\n8 7 20 600\r\n9 7 30 400\r\n');
  expect(windows.map(({ parent }) => parent)).toEqual([1, 7, 0]);
});

test('steps stop at the first failure, and what one starts lives until the last has ended', async () => {
  const pidFile = `${scratch()}/pid`;
  const steps = [
    `sleep 120 & echo $! > ${pidFile}`,
    `kill -0 $(cat ${pidFile}); cat ${pidFile}; exit 4`,
    'echo never',
  ];
  const { code, outputs } = await run(steps);
  expect([code, outputs.length]).toEqual([4, 2]);
  expect(isRunning(Number(outputs[1]))).toBe(false);
});
