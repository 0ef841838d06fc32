import { languageOf } from '../languages/index.js';
import { applyEdits, type Edit } from '../model/edit.js';
import type { Target } from '../model/probe.js';
import type { Source } from '../model/source.js';

export async function targetFor(source: Source): Promise<Target> {
  const mutated = (edit?: Edit) => applyEdits(source.text, edit ? [edit] : []);
  return {
    source,
    language: languageOf(source.path)?.name ?? '',
    seesLoading: false,
    probed: ({ edit }) => mutated(edit),
    trapped: () => source.text,
    mutated,
    reworded: () => `${source.text}\n\n\n`,
    broken: () => `${source.text}\n)`,
  };
}
