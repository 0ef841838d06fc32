// Rust keeps a file's tests in a module at its end.
import { dialectOf, languageOf } from '../../languages/index.js';
import type { Node } from '../../model/language.js';
import type { Source } from '../../model/source.js';
import { grammarOf } from '../grammar.js';
import { whyTooLong } from '../limits.js';
import { marksBefore } from './declared.js';

function startIn(root: Node): number | undefined {
  const last = root.namedChildren.findLast(({ type }) => !type.endsWith('comment'));
  if (last?.type !== 'mod_item' || !last.childForFieldName('body')) return undefined;
  const marks = marksBefore(last);
  return marks.some(({ text }) => text === '#[cfg(test)]') ? marks[0]!.startIndex : undefined;
}

/** `tests` is empty if the file has no such module. */
export async function splitAtTestModule(source: Source): Promise<{ code: string; tests: string }> {
  const { path, text } = source;
  const dialect = languageOf(path)?.name === 'rust' && !whyTooLong(text) && dialectOf(path);
  const start = dialect ? (await grammarOf(dialect)).withTree(text, startIn) : undefined;
  return { code: text.slice(0, start), tests: text.slice(start ?? text.length) };
}
