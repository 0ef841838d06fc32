/**
 * Paths inside a tree: relative, with forward slashes, and empty for the root. A name that is not
 * UTF-8 is held with one lone surrogate for each high byte, so that its file can be saved too.
 */
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';

const RAW_BYTE = /(\p{Surrogate})/u;
const FIRST_SURROGATE = 0xdc00;

export const childOf = (folder: string, name: string): string =>
  folder ? `${folder}/${name}` : name;
export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
/** A path and the folders above it. */
export const upFrom = (path: string): string[] => (path ? [path, ...upFrom(parentOf(path))] : []);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** What to give the file system for `path`. */
export function locate(root: string, path: string): string | Buffer {
  const full = path ? `${root}/${path}` : root;
  if (!RAW_BYTE.test(path)) return full;
  const bytes = (part: string, index: number) =>
    index % 2 ? Buffer.of(part.charCodeAt(0) - FIRST_SURROGATE) : Buffer.from(part);
  return Buffer.concat(full.split(RAW_BYTE).map(bytes));
}

export function namesIn(root: string, folder: string): string[] {
  const names = fs.readdirSync(locate(root, folder));
  if (!names.some((name) => name.includes('\ufffd'))) return names;
  return fs
    .readdirSync(locate(root, folder), 'buffer')
    .map((name) =>
      isUtf8(name)
        ? name.toString()
        : String.fromCharCode(...[...name].map((b) => (b < 0x80 ? b : FIRST_SURROGATE + b))),
    );
}
