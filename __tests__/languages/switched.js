import { writeSwitches } from '../../src/engine/switches.ts';
import { targetFor } from '../../src/mutate/target.ts';
import { SUITES } from '../mutate/suites.js';
import { fileOf, mutantsOf } from '../mutate/support.js';
import { scratch } from '../support/project.js';

/** A file with all of its mutants behind switches, as the engine writes it. */
export async function switched(path, original, folder = scratch()) {
  const mutants = await mutantsOf(path, original);
  const target = await targetFor(fileOf(path, original).source);
  const all = writeSwitches(new Map([[path, target]]), folder, mutants, { unswitched: new Set() });
  const held = mutants.filter((one) => all.switchOf.has(one));
  const without = mutants.filter((one) => !all.switchOf.has(one));
  return { ...all, text: all.versions[0]?.text ?? '', target, mutants, held, without };
}

export async function switchedExamples(path) {
  const { examples, wrap } = SUITES[path];
  const [snippets, folder] = [Object.values(examples).flat(), scratch()];
  const files = await Promise.all(snippets.map(([one]) => switched(path, wrap(one), folder)));
  for (const { slot } of files) slot(0).set([]);
  return files.map(({ text }) => text);
}

/** Slot n + 1 has mutant n on, and slot 0 none. Gives the text that each slot must behave as. */
export function fillSlots({ held, slot, target }) {
  slot(0).set([]);
  held.forEach((mutant, at) => slot(at + 1).set([mutant]));
  return [target.source.text, ...held.map(({ edit }) => target.mutated(edit))];
}

export const linesOf = (mutants) => [...new Set(mutants.map(({ line }) => line))];
