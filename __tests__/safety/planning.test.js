import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHAPES } from '../mutate/long-shapes.js';
import { project, scratch } from '../support/project.js';

/** A run that sends itself a signal as it loads the parser, which is when planning begins. */
function interrupted(signal, args) {
  const preload = join(scratch(), 'signal.cjs');
  fs.writeFileSync(
    preload,
    `const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...given) => (process.kill(process.pid, '${signal}'), instantiate(...given));`,
  );
  const repo = project({ 'rates.py': '' }, { 'rates.py': SHAPES.py.list(5000) });
  return repo.run(['--base', 'main', ...args], { env: { NODE_OPTIONS: `--require "${preload}"` } });
}

test.each(['SIGINT', 'SIGTERM'])('%s during planning leaves a check incomplete', async (name) => {
  const { code, stdout } = await interrupted(name, ['--cmd', 'exit 0', '--json']);
  expect(code).toBe(3);
  expect(JSON.parse(stdout)).toMatchObject({ result: 'incomplete', mutants: [] });
});

test.each(['SIGINT', 'SIGTERM'])('%s during planning gives no list', async (name) => {
  const { code, stdout, stderr } = await interrupted(name, ['--list']);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/cancelled/);
});
