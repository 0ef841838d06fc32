/** What a file of the checkout becomes in the copy: the same, with no path back to the checkout. */
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import { isInside, repoint } from '../../system/paths.js';
import type { Area } from '../areas.js';
import type { Entry } from '../inventory.js';
import { locate } from '../names.js';
import type { Original } from '../put-back.js';
import { TOOLCHAINS } from '../toolchains/index.js';

/** A larger file is data or a binary, and is not searched for paths. */
const LARGEST_SEARCHED = 2 ** 18;

/** A root such as `/app` is as likely to be a URL's path. */
export const isDistinctive = (root: string): boolean => dirname(dirname(root)) !== dirname(root);

function linkTarget(link: fs.PathLike, root: string, copy: string): string {
  const target = fs.readlinkSync(link);
  if (isInside(root, target)) return repoint(target, root, copy);
  if (!isAbsolute(target) || !fs.existsSync(target)) return target;
  // The checkout may have a second name, through another link.
  const real = fs.realpathSync.native(target);
  return isInside(root, real) ? repoint(real, root, copy) : target;
}

export function contentFor(
  { root, copy }: { root: string; copy: string },
  path: string,
  { kind, size }: Entry,
  area?: Area,
): Original {
  const file = locate(root, path);
  if (kind === 'link') return { target: linkTarget(file, root, copy) };
  const mayNameRoot =
    area?.zone === 'packages'
      ? TOOLCHAINS.some(({ namesCheckout }) => namesCheckout?.test(path))
      : isDistinctive(root);
  if (!mayNameRoot || size > LARGEST_SEARCHED) return { file };
  const content = fs.readFileSync(file);
  if (!content.includes(root) || content.includes(0) || !isUtf8(content)) return { content };
  return { content: Buffer.from(repoint(content.toString(), root, copy)) };
}
