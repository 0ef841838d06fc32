// Checks catches in their package's order. See replay.go and replay.cjs.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assetPath } from '../../system/assets.js';
import { readText } from '../../system/files.js';

const PACKAGE_CLAUSE = /^package\s+([\p{L}\p{N}_]+?)(?:_test)?(?![\p{L}\p{N}_])/mu;

function packageIn(directory: string): string | undefined {
  const test = readdirSync(directory).find((name) => /^[^._].*_test\.go$/.test(name));
  return test && PACKAGE_CLAUSE.exec(readText(join(directory, test)) ?? '')?.[1];
}

/** Writes, beside the plan, a file for `-overlay` that adds replay.go to these packages. */
export function writeOverlay(planFile: string, directories: string[]): string {
  const source = readFileSync(assetPath('runners/go-test/replay.go'), 'utf8');
  const added = directories.flatMap((directory, at): [string, string][] => {
    const name = packageIn(directory);
    if (!name) return [];
    const file = join(dirname(planFile), `${at}.go`);
    writeFileSync(file, source.replace('PACKAGE', name));
    return [[join(directory, 'bugbait_replay_test.go'), file]];
  });
  const overlay = join(dirname(planFile), 'overlay.json');
  writeFileSync(overlay, JSON.stringify({ Replace: Object.fromEntries(added) }));
  return overlay;
}
