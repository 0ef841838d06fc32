// What is written for Windows, given to the PowerShell of whichever system this is.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commandLine, hookShell } from '../../src/commands/hooks/command-line.ts';
import { installEntry } from '../../src/commands/hooks/settings.ts';
import { splitChain } from '../../src/runners/command/split.ts';
import { textOf } from '../../src/runners/command/words.ts';
import { quoteWord, shellCall } from '../../src/system/shell.ts';
import { folder } from '../runners/support.js';
import { cleanEnv } from '../support/project.js';
import { needing } from '../support/toolchains.js';

const QUIET = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
const withPowerShell = needing('pwsh -Version');
const ECHO = 'console.log(JSON.stringify(process.argv.slice(2)));';

function run(command, cwd, env) {
  const [file, ...args] = shellCall(command, '1', 'win32');
  const done = spawnSync(file, args, {
    cwd,
    env: cleanEnv({ ...QUIET, ...env }),
    encoding: 'utf8',
  });
  expect(done.status, done.stderr).toBe(0);
  return done.stdout.trim().split(/\r?\n/).map(JSON.parse);
}

withPowerShell('a flag with a dot stays one word', () => {
  const words = ['-Dfoo.bar=1', '-Dtest=a.B', '-Da.b=c d', '--x.y=1', '../a.b', '1.10', 'a -b.c'];
  const line = 'node echo.js -Dfoo.bar=1 -Dtest=a.B -Da.b="c d" --x.y=1 ../a.b 1.10 "a -b.c"';
  const [command] = splitChain(line, 'win32');
  const quoted = `node echo.js ${words.map((word) => quoteWord(word, 'win32')).join(' ')}`;
  const script = [command.text, textOf(command.words), quoted].join('\n');
  expect(run(script, folder({ 'echo.js': ECHO }))).toEqual([words, words, words]);
});

// Only Windows enforces a policy, so elsewhere the call is all that can be seen.
test("the execution policy is lifted, for npm's .ps1 shims", () => {
  expect(shellCall('npm test', '1', 'win32').join(' ')).toContain(' -ExecutionPolicy Bypass ');
});

test("a wrapper script's path is left bare, so that PowerShell calls it", () => {
  expect(quoteWord('../mvnw.cmd', 'win32')).toBe('../mvnw.cmd');
});

withPowerShell("the hook's line keeps its arguments, from a project's copy or any other", () => {
  const inProject = 'node_modules/bugbait/dist/cli.js';
  const [root, elsewhere] = [folder({ [inProject]: ECHO }), folder({ "it's here/cli.js": ECHO })];
  const start = process.cwd();
  process.chdir(root);
  onTestFinished(() => process.chdir(start));
  const args = ['hook', '--cmd', "mvn -Da.b='$HOME' # test", '--min-score', '0.90'];
  const lines = [inProject, join(elsewhere, "it's here/cli.js")].map((script) =>
    commandLine(script, args, 'powershell'),
  );
  expect(lines[0]).not.toContain(root);
  expect(run(lines.join('\n'), elsewhere, { CLAUDE_PROJECT_DIR: root })).toEqual([args, args]);
});

test('the hook is written for PowerShell only on a Windows without Git Bash', () => {
  vi.stubEnv('CLAUDE_CODE_GIT_BASH_PATH', '');
  onTestFinished(vi.unstubAllEnvs);
  const root = folder({ 'full/Git/bin/bash.exe': '' });
  expect(hookShell('win32', join(root, 'full/Git/cmd/git.exe'))).toBe('bash');
  expect(hookShell('win32', join(root, 'full/Git/mingw64/bin/git.exe'))).toBe('bash');
  expect(hookShell('win32', join(root, 'least/Git/cmd/git.exe'))).toBe('powershell');
  expect(hookShell('linux', join(root, 'least/Git/cmd/git.exe'))).toBe('bash');
});

test.each([
  ['powershell', 'powershell'],
  ['bash', undefined],
])('an entry written for %s names its shell unless that is the default', (shell, named) => {
  const file = join(folder(), 'settings.json');
  installEntry(file, 'bugbait hook', 60, shell);
  expect(JSON.parse(readFileSync(file, 'utf8')).hooks.Stop[0].hooks[0].shell).toBe(named);
});
