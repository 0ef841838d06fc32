import fs from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/environment.js';

test('the engine has no import cycle, not even of types', () => {
  const folder = join(ROOT, 'src/engine');
  const importsOf = (file) =>
    ts
      .preProcessFile(fs.readFileSync(join(folder, file), 'utf8'))
      .importedFiles.map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')));
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const left = new Map(files.map((file) => [file, importsOf(file)]));
  expect(left.get('index.ts')).toContain('job.ts');
  for (let before; before !== left.size;) {
    before = left.size;
    for (const [file, imports] of left)
      if (!imports.some((one) => left.has(one))) left.delete(file);
  }
  expect([...left.keys()]).toEqual([]);
});
