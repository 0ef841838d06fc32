import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../system/files.js';
import type { Runner } from '../runner.js';

const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn' };

export const packageScript: Runner = {
  languages: ['javascript'],
  detect(cwd) {
    const manifest = readText(join(cwd, 'package.json')) ?? '';
    if (!/"test"\s*:\s*"(?!echo )/.test(manifest)) return undefined;
    const manager = Object.entries(LOCK_FILES).find(([lock]) => existsSync(join(cwd, lock)))?.[1];
    return { command: `${manager ?? 'npm'} test`, evidence: 'package.json' };
  },
};
