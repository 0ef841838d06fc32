import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, scratch } from '../support/project.js';

export const manifest = (scripts, rest) => ({
  'package.json': JSON.stringify({ name: 'sample', version: '1.2.3', scripts, ...rest }),
});

/** A folder with these files, and no repository. */
export function folder(files = {}) {
  const root = scratch();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    fs.writeFileSync(join(root, name), content);
  }
  return root;
}

/** Gives a sample this project's jest, mocha, vitest, c8 and the rest. */
export function linkPackages(root) {
  fs.symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  return root;
}
