import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildReport } from '../../src/model/report.js';
import { renderForAgent } from '../../src/report/agent.js';
import { cleanEnv, project, ROOT, scratch } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';

const SETTINGS = '.claude/settings.json';
const event = (cwd, active = false) => JSON.stringify({ cwd, stop_hook_active: active });
const entries = (text) => JSON.parse(text).hooks.Stop.flatMap(({ hooks }) => hooks);

test('the installed command blocks once, from any folder, with the test command intact', async () => {
  const repo = project(...oneMutant(`if (process.argv[2] !== "it's $HOME #") process.exit(1);`));
  await repo.run(['install-hook', '--cmd', `node test/check.js "it's "'$HOME #'`]);
  const [{ command, timeout }] = entries(repo.read(SETTINGS));
  expect(timeout).toBe(360);
  const stop = (active) =>
    spawnSync('sh', ['-c', command], {
      cwd: scratch(),
      env: cleanEnv(),
      input: event(repo.path('test'), active),
      encoding: 'utf8',
    });
  const first = stop(false);
  expect(first.status).toBe(0);
  expect(JSON.parse(first.stdout)).toEqual({
    decision: 'block',
    reason: expect.stringMatching(/MISSED small.js:2 .*Add a .*`<` -> `<=`/),
  });
  expect(stop(true)).toMatchObject({ status: 0, stdout: '' });
  repo.write({ 'test/check.js': `if (require('../small.js').small(1, 1)) process.exit(1);` });
  expect(stop(false)).toMatchObject({ status: 0, stdout: '' });
});

test("a project's own copy is named by its link, which outlives an upgrade", async () => {
  const repo = project({ 'node_modules/.keep': '' });
  fs.symlinkSync(ROOT, repo.path('node_modules/bugbait'), 'junction');
  const { report } = await repo.check(['install-hook']);
  expect(report.command).toContain(
    'node "${CLAUDE_PROJECT_DIR:-.}"/node_modules/bugbait/dist/cli.js hook',
  );
});

test('a small sample does not make a little unreached code block', async () => {
  const tested = Array.from({ length: 12 }, (_, n) => `exports.f${n} = (a) => a + 2;\n`);
  const repo = project(
    {
      'test/check.js': `const all = require('../many.js');
for (let n = 0; n < 12; n++) if (all['f' + n](1) !== 3) process.exit(1);`,
    },
    { 'many.js': `${tested.join('')}exports.unused = (a) => a * 2;\n` },
  );
  const stop = (...args) =>
    repo.run(['hook', ...CHECK, '--max', '2', ...args], { input: event('.') });
  expect(await stop()).toMatchObject({ code: 0, stdout: '' });
  expect(JSON.parse((await stop('--min-score', '0.95')).stdout).decision).toBe('block');
});

test('installing keeps every other byte, the link and the mode, and replaces only its own entry', async () => {
  const head = `\ufeff{\r\n\t"z": [1.0, 2], "10": "\\u00e9",\r\n\t"hooks": {\r\n\t\t"Stop": [\r\n\t\t\t{ "hooks": [{ "command": "node other/cli.js hook # bugbait" }] }`;
  const tail = '\r\n\t\t]\r\n\t}\r\n}';
  const repo = project({ 'shared.json': head + tail, '.claude/keep': '' });
  fs.chmodSync(repo.path('shared.json'), 0o600);
  fs.symlinkSync('../shared.json', repo.path(SETTINGS));
  const install = async (cmd) => (await repo.check(['install-hook', '--cmd', cmd])).report;
  expect(await install('first')).toMatchObject({ schema: 1, replaced: false });
  expect(await install('second')).toMatchObject({ replaced: true });

  const text = repo.read('shared.json');
  expect(text.startsWith(`${head},\r\n\t\t\t{\r\n\t\t\t\t"hooks": [`)).toBe(true);
  expect(text.endsWith(tail)).toBe(true);
  const [other, own, ...rest] = entries(text.slice(1));
  expect([own.command, rest]).toEqual([expect.stringContaining('--cmd second'), []]);
  expect(fs.lstatSync(repo.path(SETTINGS)).isSymbolicLink()).toBe(true);
  expect(fs.statSync(repo.path(SETTINGS)).mode & 0o777).toBe(0o600);

  const Stop = [{ hooks: [own] }, { hooks: [own, other] }, { hooks: [own] }];
  repo.write({ 'shared.json': JSON.stringify({ hooks: { Stop } }) });
  await install('second');
  expect(JSON.parse(repo.read(SETTINGS)).hooks.Stop).toEqual([
    { hooks: [own] },
    { hooks: [other] },
  ]);
});

test.each([
  ['{\n  "a": 1,\n}', [], 'line 3'],
  ['{ "hooks": { "Stop": [{ "hooks": 1 }] } }', [], 'hooks.Stop[0].hooks'],
  ['{}', ['--min-score', '80'], '--min-score'],
])('a refused install names the place and writes nothing: %j %j', async (text, args, place) => {
  const repo = project({ [SETTINGS]: text });
  const { code, report } = await repo.check(['install-hook', ...args]);
  expect([code, repo.read(SETTINGS)]).toEqual([2, text]);
  expect(report.message).toContain(place);
});

test.each([
  ['an unknown flag', ['--nope'], event('.'), '--nope'],
  ['a bad value', ['--max', 'x'], event('.'), '--max'],
  ['no input', CHECK, '', 'empty'],
  ['input that is no event', CHECK, '{}', 'stop_hook_active'],
  ['a missing folder', CHECK, event('gone'), 'not a folder'],
  ['failing tests', ['--cmd', 'exit 2'], event('.'), 'fail without any mutant'],
  ['tests slower than the budget', ['--cmd', 'sleep 600', '--budget', '2'], event('.'), 'Nothing'],
])('%s never blocks', async (_, args, input, cause) => {
  const [base, change] = oneMutant('');
  const repo = project(base, change);
  const { code, stdout } = await repo.run(['hook', ...args], { input });
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ systemMessage: expect.stringContaining(cause) });
  expect(repo.read('small.js')).toBe(change['small.js']);
});

test('the reason opens with the gravest gap, in at most ten findings and 10,000 characters', () => {
  const text = fc.tuple(fc.string({ unit: 'binary' }), fc.nat(300)).map(([s, n]) => s.repeat(n));
  const some = fc.integer({ min: 1, max: 15 });
  const property = fc.property(text, some, some, (name, missed, unreached) => {
    const rows = (length, facts) =>
      Array.from({ length }, (_, at) => ({
        id: '3fa9c1e2',
        file: join(facts.status, String(at), name),
        line: 1,
        endLine: 1,
        original: name,
        mutated: name,
        before: name,
        function: name,
        ...facts,
      }));
    const mutants = [
      ...rows(missed, { status: 'missed', reason: 'no-difference', hint: name }),
      ...rows(unreached, { status: 'unreached', reason: 'line-not-run' }),
    ];
    const reason = renderForAgent(buildReport({ mutants, notAssessed: [], notes: [] }, {}));
    expect(reason.length).toBeLessThan(10_000);
    expect(reason.match(/^- /gm)).toHaveLength(Math.min(10, missed + unreached));
    expect(reason).toMatch(/^- UNREACHED/m);
  });
  fc.assert(property, { seed: 8, numRuns: 40 });
});
