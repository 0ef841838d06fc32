// Tells the code that a change wrote from code that it only reformatted, renamed or moved.
import { groupBy } from '../../model/group-by.js';
import { languageOf, readingOf } from '../../languages/index.js';
import type { BaseFile } from '../../model/change.js';
import { countBefore, type Span } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import type { Source } from '../../model/source.js';
import type { Pause } from '../../system/pause.js';
import type { Candidate } from '../candidates.js';
import { grammarOf } from '../grammar.js';
import { whyTooDeep, whyTooLong } from '../limits.js';
import { indexLines } from '../lines.js';
import { spanOf } from '../spans.js';
import { keptShapes, type Version } from './compare.js';
import { BLOCK } from './kinds.js';
import { shapeOf, type Shape } from './shape.js';

/** Whether the smallest expression or statement round a span is new, or holds something new. */
export type IsNew = (span: Span) => boolean;

interface File {
  source: Source;
  lines: ReadonlySet<number> | 'all';
}

async function parse(path: string, text: string) {
  const reading = whyTooLong(text) ? undefined : readingOf(path, text);
  if (!reading) return undefined;
  const { dialect, program } = reading;
  return (await grammarOf(dialect)).withTree(program, (root) =>
    whyTooDeep(root)
      ? undefined
      : { root: shapeOf(root, program, languageOf(path)!.name), hasError: root.hasError },
  );
}

function novelty(root: Shape, kept: ReadonlySet<Shape>): IsNew {
  const changed = new Set<Shape>();
  (function visit(shape: Shape): boolean {
    const inside = shape.children.map(visit).includes(true);
    if (inside || (shape.kind !== BLOCK && !kept.has(shape))) changed.add(shape);
    return changed.has(shape);
  })(root);
  return ({ start, end }) => {
    for (let shape = root; ;) {
      const { children } = shape;
      const first = countBefore(children, start + 1) - 1;
      const child = children[first];
      if (child && end <= child.end) shape = child;
      else if (shape.kind !== BLOCK) return changed.has(shape);
      else {
        const covered = children
          .slice(Math.max(first, 0), countBefore(children, end))
          .filter((one) => one.end > start);
        return (covered.length > 0 ? covered : [shape]).some((one) => changed.has(one));
      }
    }
  };
}

/**
 * By path. A file that is missing could not be compared, and only its lines tell. Every base that
 * was not deleted needs its file in `files`, or what that still holds would pass for moved.
 */
export async function compareWithBase(
  files: readonly File[],
  bases: readonly BaseFile[],
  pause: Pause,
): Promise<Map<string, IsNew>> {
  const results = new Map<string, IsNew>();
  const filesIn = groupBy(files, ({ source }) => languageOf(source.path)?.name);
  for (const [language, earlier] of groupBy(bases, ({ from }) => languageOf(from)?.name)) {
    const current = filesIn.get(language) ?? [];
    if (current.every(({ lines }) => lines === 'all' || lines.size === 0)) continue;
    const after = new Map<
      string,
      Version & { hasError: boolean; isTouched(at: number): boolean }
    >();
    for (const { source, lines } of current) {
      const { path, text } = source;
      const parsed = await parse(path, text);
      const { lineAt } = indexLines(text);
      const isTouched = (offset: number) => lines === 'all' || lines.has(lineAt(offset));
      if (parsed) after.set(path, { ...parsed, path, isTouched });
      await pause();
    }
    const before: Version[] = [];
    for (const { from, to, text } of earlier) {
      const now = to === undefined ? undefined : after.get(to);
      const parsed = to === undefined || now ? await parse(from, text) : undefined;
      // An error on both sides is the grammar's, as with many macros, and spoils only its own place.
      if (parsed && (!parsed.hasError || now?.hasError))
        before.push({ root: parsed.root, path: to ?? `${from}\0deleted` });
      else if (to !== undefined) after.delete(to);
      await pause();
    }
    const isTouched = (path: string, offset: number) => after.get(path)!.isTouched(offset);
    const kept = await keptShapes(before, [...after.values()], isTouched, pause);
    for (const [path, { root }] of after) results.set(path, novelty(root, kept));
  }
  return results;
}

/** The code whose behaviour a mutant asks about. */
export function alteredBy({ site: { role, node }, shown }: Candidate): Span {
  if (role === 'body') return shown;
  if (role !== 'callee') return spanOf(node);
  const steps = [node.parent, node.parent?.parent];
  return spanOf(steps.find((step): step is Node => !!step?.childForFieldName('arguments')) ?? node);
}
