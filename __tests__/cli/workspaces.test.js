import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { takeInputs } from '../../src/commands/action/step-environment.ts';
import { resolveSuites } from '../../src/runners/index.ts';
import { folder } from '../runners/support.js';
import { project, withStatus } from '../support/project.js';
import { needing } from '../support/toolchains.js';

const withPnpm = needing('pnpm --version');
const member = (name, scripts, rest) => ({
  [`packages/${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', scripts, ...rest }),
});
const asserting = (claim) =>
  `const { small, big } = require('../shop/code.js'); require('node:test')('it', () => require('node:assert')(${claim}));`;

const FILES = {
  'package.json': JSON.stringify({
    workspaces: ['packages/*'],
    scripts: { test: 'npm test --workspaces --if-present' },
  }),
  'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
  ...member('app', { test: 'node --test' }, { dependencies: { shop: 'workspace:*' } }),
  ...member('notes', {}),
  ...member('shop', { pretest: 'eslint .', test: 'node --test' }),
  'packages/app/app.test.js': asserting('!big(9)'),
  'packages/shop/code.test.js': asserting('!small(5) && big(20) && !require("./code.js").odd(0)'),
};

function stepsOf(command) {
  const root = folder(FILES);
  const [{ steps }] = resolveSuites(command, root);
  return steps.map(({ kind, home }) => (home ? relative(root, home.directory) : kind));
}

describe.skipIf(process.platform === 'win32')('a script that runs in several packages', () => {
  test.each([
    ['npm test', ['packages/app', 'packages/shop']],
    ['npm run test -w shop', ['packages/shop']],
    ['npm test --workspaces', ['opaque']],
    ['npm test -w absent', ['opaque']],
    ['export npm_config_workspace=app; npm test', ['opaque']],
    ['npm test -w "$NAME"', ['opaque']],
  ])('%s', (command, expected) => expect(stepsOf(command)).toEqual(expected));

  withPnpm("keeps pnpm's order and filters", () => {
    expect(stepsOf('pnpm -r --stream run test')).toEqual(['packages/shop', 'packages/app']);
    expect(stepsOf("pnpm --filter '!shop' test")).toEqual(['packages/app']);
    expect(stepsOf('pnpm -r --parallel test')).toEqual(['opaque']);
    expect(stepsOf('pnpm -r test -- app')).toEqual(['opaque']);
    expect(stepsOf("pnpm --filter '[main]' test")).toEqual(['opaque']);
  });

  withPnpm("keeps the action's token from the code that pnpm loads", () => {
    vi.stubEnv('INPUT_GITHUB-TOKEN', 'secret');
    onTestFinished(() => vi.unstubAllEnvs());
    const root = folder({
      ...FILES,
      '.pnpmfile.cjs': `require('fs').writeFileSync(__dirname + '/seen', String(process.env['INPUT_GITHUB-TOKEN']));`,
    });
    takeInputs();
    resolveSuites('pnpm -r test', root);
    expect(readFileSync(join(root, 'seen'), 'utf8')).toBe('undefined');
  });

  test("tries the changed package's tests, and another's that reach the code", async () => {
    const code =
      'exports.small = (n) => n < 5;\nexports.big = (n) => n > 9;\nexports.odd = (n) => n > 7;\n';
    const repo = project(FILES, { 'packages/shop/code.js': code });
    const { report, stderr } = await repo.check(['--operators', 'comparison']);
    expect(withStatus(report, 'caught'), stderr).toEqual(['1: < -> <=', '2: > -> >=']);
    expect(withStatus(report, 'missed')).toEqual(['3: > -> >=']);
    expect(stderr).not.toContain('needed the whole command');
    expect(report.notes.join()).toContain('Left out `eslint .`');
  });
});
