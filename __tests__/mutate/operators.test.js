import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Script } from 'node:vm';
import ts from 'typescript';
import { describe, expect, onTestFinished, test } from 'vitest';
import { needing, withGo } from '../support/toolchains.js';
import { programsOf, SUITES } from './suites.js';
import { mutantsOf, written } from './support.js';

/** The file as a reader of the report would picture it, blank lines and trailing space aside. */
const tidy = (text) => text.replace(/\s+$/gm, '');
function shown(text, { line, endLine, after }) {
  return tidy(
    text
      .split('\n')
      .toSpliced(line - 1, endLine - line + 1, after)
      .join('\n'),
  );
}

describe.each(Object.entries(SUITES))('%s', (path, { examples, wrap }) => {
  describe.each(Object.keys(examples))('%s', (operator) => {
    test.each(examples[operator])('%j', async (snippet, ...expected) => {
      const text = wrap(snippet);
      const mutants = await mutantsOf(path, text, 'all', { operators: [operator] });
      expect(mutants.map((mutant) => shown(text, mutant))).toEqual(expected.map(wrap).map(tidy));
      for (const mutant of mutants) {
        expect(written(text, mutant)).not.toBe(text);
        expect(written(text, mutant).split('\n')).toHaveLength(text.split('\n').length);
      }
    });
  });
});

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'bugbait-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe('the real compiler accepts every mutant of the examples', () => {
  test('JavaScript', async () => {
    for (const program of await programsOf('a.js')) {
      expect(() => new Script(program), program).not.toThrow();
    }
  });

  needing('python3 --version')('Python', async () => {
    const script = 'import json, sys\nfor p in json.load(sys.stdin): compile(p, p, "exec")';
    const input = JSON.stringify(await programsOf('a.py'));
    expect(() => execFileSync('python3', ['-W', 'ignore', '-c', script], { input })).not.toThrow();
  });

  withGo('Go', async () => {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, 'go.mod'), 'module p\ngo 1.21\n');
    // One package, with the declared names numbered apart.
    (await programsOf('a.go')).forEach((program, index) => {
      writeFileSync(join(cwd, `m${index}.go`), program.replace(/\b[Tfg]\b/g, `$&${index}`));
    });
    expect(() => execFileSync('go', ['build', '-gcflags=-e', '.'], { cwd })).not.toThrow();
  });
});

test('TypeScript mutants keep return types, used variables and narrowing', async () => {
  const text = `export function f(a: { n: number } | undefined, b: number, g: () => void): number {
    g();
    if (a?.n ?? b) return b;
    return 2;
  }`;
  const folder = temporaryFolder();
  const paths = (await mutantsOf('a.ts', text)).map((mutant) => {
    writeFileSync(join(folder, `${mutant.id}.ts`), written(text, mutant));
    return join(folder, `${mutant.id}.ts`);
  });
  const options = { strict: true, noUnusedParameters: true, lib: ['lib.es5.d.ts'], types: [] };
  const problems = ts.getPreEmitDiagnostics(ts.createProgram(paths, options));
  expect(paths).toHaveLength(8);
  expect(problems.map(({ messageText }) => messageText)).toEqual([]);
});

test('TypeScript can read a dropped fallback whose value opens with a pattern', async () => {
  const text = 'export const digits = (s: string) => /\\d/.exec(s) ?? [];';
  const mutants = await mutantsOf('a.ts', text);
  expect(mutants.map(({ original }) => original.trim())).toContain('?? []');
  for (const mutant of mutants) {
    const { diagnostics } = ts.transpileModule(written(text, mutant), { reportDiagnostics: true });
    expect(diagnostics.map(({ messageText }) => messageText)).toEqual([]);
  }
});
