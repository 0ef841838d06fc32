import { applyEdits } from '../../src/model/edit.ts';
import { decodeSource } from '../../src/model/source.ts';
import { planMutants } from '../../src/mutate/plan.ts';

export const fileOf = (path, text, lines = 'all') => ({
  source: decodeSource(path, Buffer.from(text)),
  lines: lines === 'all' ? lines : new Set(lines),
});

export async function mutantsOf(path, text, lines, options) {
  return (await planMutants([fileOf(path, text, lines)], options)).mutants;
}

export const written = (text, { edit }) => applyEdits(text, [edit]);
export const summary = ({ original, mutated }) => `${original} → ${mutated}`.trim();
