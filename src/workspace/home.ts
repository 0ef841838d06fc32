/** bugbait's private folder for one checkout: its lock, journal, saved files and copies. */
import fs from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import { hashOf } from '../system/files.js';
import { isInside } from '../system/paths.js';

export interface Place {
  /** The tree that is written to. */
  root: string;
  /** bugbait's own folder for that tree. */
  state: string;
}

/** Names the checkout. Its time is that of the last run. */
export const CHECKOUT_FILE = 'checkout';

export const inCi = (): boolean => !/^(|0|false)$/i.test(process.env.CI ?? '');

function userCache(): string {
  const { XDG_CACHE_HOME: xdg, LOCALAPPDATA: local } = process.env;
  if (xdg && isAbsolute(xdg)) return xdg;
  if (process.platform === 'win32' && local) return local;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/** The folders that may hold the homes of all checkouts, the best first. */
function stores(root: string): string[] {
  const chosen = process.env.BUGBAIT_CACHE;
  const candidates = chosen
    ? [resolve(chosen)]
    : [join(userCache(), 'bugbait'), join(tmpdir(), `bugbait-user-${process.getuid?.() ?? ''}`)];
  return candidates.filter((store) => !isInside(root, store));
}

const nameFor = (root: string) => hashOf(root).slice(0, 12);

/** Anyone can foresee these names, so another user may have made the folder first. */
export function isOwnFolder(folder: string): boolean {
  try {
    const stats = fs.statSync(folder);
    return stats.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid);
  } catch {
    return false;
  }
}

/** The homes that earlier runs in this checkout have made. Writes nothing. */
export function homesOf(root: string): string[] {
  return stores(root)
    .map((store) => join(store, nameFor(root)))
    .filter(isOwnFolder);
}

function makeHome(store: string, root: string): string {
  const home = join(store, nameFor(root));
  fs.mkdirSync(home, { recursive: true, mode: 0o700 });
  if (![store, home].every(isOwnFolder)) throw new Error(`${store} belongs to someone else.`);
  const real = fs.realpathSync.native(home);
  if (isInside(root, real)) throw new Error(`${store} leads into the repository.`);
  fs.chmodSync(home, 0o700);
  fs.writeFileSync(join(home, CHECKOUT_FILE), root);
  return real;
}

export function openHome(root: string): Place {
  let cause = 'It would lie inside the repository.';
  for (const store of stores(root)) {
    try {
      return { root, state: makeHome(store, root) };
    } catch (error) {
      cause = messageOf(error);
    }
  }
  throw new UserError(
    `Could not make bugbait's cache folder. Set BUGBAIT_CACHE to a writable folder of yours outside the repository. ${cause}`,
  );
}
