// What planning must know of a file that is not code throughout.
import { contains, countBefore, type Span } from '../model/edit.js';
import type { Embedding } from '../model/embedding.js';
import type { Lines } from './lines.js';

/** The piece of the file's own code that holds a span. */
export function pieceRound(
  { pieces }: Embedding,
  span: Span,
): Embedding['pieces'][number] | undefined {
  const piece = pieces[countBefore(pieces, span.start + 1) - 1];
  return piece && contains(piece, span) ? piece : undefined;
}

/** Corrects the causes of unreadable lines: markup alone is none, and what is unread is one. */
export function withUnread(
  causes: ReadonlyMap<number, string>,
  { pieces, unread }: Embedding,
  text: string,
  lines: Lines,
): Map<number, string> {
  function linesOf({ start, end }: Span): number[] {
    const own = text.slice(start, end);
    const first = lines.lineAt(end - own.trimStart().length);
    const last = lines.lineAt(start + own.trimEnd().length);
    return Array.from({ length: own.trim() ? last - first + 1 : 0 }, (_, index) => first + index);
  }
  const withCode = new Set(pieces.flatMap(linesOf));
  return new Map([
    ...[...causes].filter(([line]) => withCode.has(line)),
    ...unread.flatMap((span) => linesOf(span).map((line) => [line, span.cause] as const)),
  ]);
}
