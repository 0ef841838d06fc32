import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { NotAssessed } from '../model/change.js';
import { codeOf } from '../model/errors.js';
import { decodeSource, type Source } from '../model/source.js';
import { crossesLink, statOf } from './files.js';

/** Far above what the parser takes; it only keeps a huge file out of memory. */
const LARGEST_MB = 16;

function whyNotText(text: string): string | undefined {
  // An MPEG stream also ends in .ts.
  if (/\0[^]{0,8}\0/.test(text.slice(0, 8000)))
    return 'it is binary, or UTF-16 with no byte-order mark';
  const bareReturns = text.includes('\r') && !text.includes('\n');
  return bareReturns
    ? 'its lines end in CR alone, which git takes for one line; save it with LF or CRLF'
    : undefined;
}

function read(root: string, file: string): Source | NotAssessed {
  const stats = statOf(join(root, file));
  if (crossesLink(root, file))
    return { file, cause: 'it is a symbolic link, which is never written through' };
  if (!stats?.isFile()) return { file, cause: 'no file of this name is in the workspace' };
  if (stats.size > LARGEST_MB * 2 ** 20)
    return { file, cause: `it is larger than ${LARGEST_MB} MB` };
  try {
    return decodeSource(file, readFileSync(join(root, file)));
  } catch (error) {
    return { file, cause: `it cannot be read (${codeOf(error)})` };
  }
}

/** Reads a file that could be mutated, or says why it cannot be. */
export function readSource(root: string, file: string): Source | NotAssessed {
  const source = read(root, file);
  const cause = 'cause' in source ? undefined : whyNotText(source.text);
  return cause ? { file, cause } : source;
}

/** Reads a file that could be replaced for a run. It may be binary. */
export function readAnyFile(root: string, file: string): Source | undefined {
  const source = read(root, file);
  return 'cause' in source ? undefined : source;
}
