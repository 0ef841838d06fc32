import { insert, type Edit, type Span } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import { bytesLiteral } from '../literals.js';

export function packageClause(root: Node): Span {
  const clause = root.namedChildren.find(({ type }) => type === 'package_clause');
  return { start: clause?.startIndex ?? 0, end: clause?.endIndex ?? 0 };
}

/** Puts a runtime into a file, under a name that no other file of the package has. */
export function embed(
  { clause, text, runtime }: { clause: Span; text: string; runtime: string },
  name: string,
  { folder = '', keyLimit, loadKey }: { folder?: string; keyLimit: number; loadKey?: number },
): Edit[] {
  const code = runtime.replaceAll('HELPER', name);
  const imports = [...code.matchAll(/^\t(\w+ "[\w/]+")$/gm)].map(([, one]) => `; import ${one}`);
  const helper = code
    .slice(code.indexOf('\nvar '))
    .replaceAll('KEY_LIMIT', String(keyLimit))
    .replace('FOLDER', () => bytesLiteral(folder));
  const onLoad = loadKey === undefined ? '' : `\nvar _ = ${name}(${loadKey})\n`;
  return [insert(clause.end, imports.join('')), insert(text.length, helper + onLoad)];
}
