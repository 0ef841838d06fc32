import { expect } from 'vitest';
import { OPERATORS } from '../../src/operators/index.ts';
import { mutantsOf, written } from './support.js';

const modules = Object.values(import.meta.glob('./examples/*.js', { eager: true }));

/** Each language's `examples` and `wrap`, by each file name in its `paths`. */
export const SUITES = Object.fromEntries(
  modules.flatMap((suite) => suite.paths.map((path) => [path, suite])),
);

/** What every operator writes for every example. */
export async function programsOf(path) {
  const { examples, wrap } = SUITES[path];
  const programs = [];
  for (const [snippet] of Object.values(examples).flat()) {
    const text = wrap(snippet);
    programs.push(...(await mutantsOf(path, text)).map((mutant) => written(text, mutant)));
  }
  expect(programs.length).toBeGreaterThan(OPERATORS.length);
  return programs;
}
