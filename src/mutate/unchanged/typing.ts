// Expressions that only tell a type checker something.
import type { File, Shape } from './shape.js';

/** Other libraries have a `cast` that converts, as SQLAlchemy and ctypes do. */
const IMPORTS_CAST = /^from typing import (\([^)]*|.*)\bcast\b/m;

/** What is left of a node at run time, if that is one of its parts. */
export function withoutType({ kind }: Shape, parts: Shape[], file: File): Shape | undefined {
  const [first, list] = parts;
  if (file.language === 'javascript')
    return /^(as|satisfies)_expression$/.test(kind) ? first : undefined;
  if (file.language === 'java') return kind === 'generic_type' ? first : undefined;
  if (file.language !== 'python' || kind !== 'call' || list?.children.length !== 2)
    return undefined;
  const callee = file.text.slice(first!.start, Math.min(first!.end, first!.start + 20));
  const isCast =
    /^t(yping)?\.cast$/.test(callee) || (callee === 'cast' && IMPORTS_CAST.test(file.text));
  return isCast ? list.children[1] : undefined;
}
