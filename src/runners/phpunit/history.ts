// The flag that stops PHPUnit from remembering results, which depends on its version.
import { join, resolve } from 'node:path';
import { readText } from '../../system/files.js';
import { readSettings, settingsIn } from '../../system/formats/index.js';
import { findProgram } from '../../system/shell.js';
import { valuesOf } from '../command/words.js';
import type { Invocation } from '../runner.js';
import { findAbove } from '../shared/project.js';

const VERSION_FILE = 'vendor/phpunit/phpunit/src/Runner/Version.php';
const IN_SOURCE = /new VersionId\(\s*'(\d+)\.(\d+)/;
const IN_PHAR = /mapPhar\('phpunit-(\d+)\.(\d+)/;
const ORDER_BY_HISTORY = /(executionOrder(":|\s*=\s*)["']|--order-by[= ])[\w,-]*(defects|duration)/;

function versionOf({ program, directory }: Invocation): number[] {
  const name = program.at(-1)?.value ?? '';
  const file = /[\\/]|\.phar$/.test(name) ? resolve(directory, name) : findProgram(name);
  const project = findAbove(directory, VERSION_FILE);
  const found =
    IN_PHAR.exec((file && readText(file)) ?? '') ??
    IN_SOURCE.exec((project && readText(join(project, VERSION_FILE))) ?? '');
  return found?.slice(1).map(Number) ?? [];
}

/** All the configuration that the call may read. */
function settingsOf({ args, directory }: Invocation): string {
  const line = valuesOf(args).join(' ');
  const named = /(?:^| )(?:-c|--configuration)[= ](\S+)/.exec(line)?.[1];
  const given = named && readSettings(resolve(directory, named));
  return `${line}\n${given || settingsIn(directory, /^phpunit.*\.(xml|dist)$/)}`;
}

export function historyFlags(invocation: Invocation): string[] {
  const [major = 0, minor = 0] = versionOf(invocation);
  // 13.3 deprecates this name, and 14 refuses it.
  if (major < 13 || (major === 13 && minor < 3)) return ['--do-not-cache-result'];
  // Asked for such an order without a history, it warns, and that fails the run.
  return ORDER_BY_HISTORY.test(settingsOf(invocation)) ? [] : ['--do-not-record-test-run-history'];
}
