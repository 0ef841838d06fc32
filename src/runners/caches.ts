// Caches and skipped rebuilds that can keep a mutant from the tests.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hasPackage, JAVASCRIPT } from './hooks/needed.js';
import { makefileIn, tracksHeaders } from './make/index.js';
import { transformsWith } from './node/transformers.js';
import type { Variables } from './runner.js';
import { foldersUp } from './shared/jvm.js';

/** Which of them to defeat. */
export interface Caches {
  /** make's belief that what it built is up to date. */
  builds: boolean;
  /** What jest, Babel and the like made of a file. */
  transforms: boolean;
  /** ccache, which goes by content unless it is set up to be sloppy. */
  objects: boolean;
}

const HEADER = /\.(h(h|pp|xx|\+\+)?|inl|ipp|tcc)$/;
const NATIVE = /\.(c(c|pp|xx|\+\+)?)$/;
export const isNativeFile = (file: string): boolean => HEADER.test(file) || NATIVE.test(file);
const CACHING = ['jest', '@babel/register', 'ts-node', 'tsx', 'jiti'];

/** `likely`: those that may well hide a mutant in these files. `possible`: all that might. */
export function cachesFor(
  directories: string[],
  files: readonly string[],
): { likely: Caches; possible: Caches } {
  const starts = new Set([...directories, ...files.map((file) => dirname(file))]);
  const folders = [...new Set([...starts].flatMap(foldersUp))];
  const has = (name: string) => folders.some((folder) => existsSync(join(folder, name)));
  const makefiles = folders.map(makefileIn).filter(Boolean);
  const isTracked = makefiles.length > 0 ? makefiles.every(tracksHeaders) : has('CMakeLists.txt');
  const hasHeader = files.some((file) => HEADER.test(file));
  const isNative = files.some(isNativeFile);
  // Told to remake all, Automake configures the project again in every folder.
  const mayRemake = !has('Makefile.am');

  const scripts = files.filter((file) => JAVASCRIPT.test(file));
  const inAny = (holds: (directory: string) => boolean) =>
    scripts.length > 0 && directories.some(holds);
  const transforms = inAny((directory) => transformsWith(directory, scripts));
  return {
    likely: { builds: mayRemake && hasHeader && !isTracked, transforms, objects: false },
    possible: {
      // Elsewhere make's targets are as often environments and databases, which must not be remade.
      builds: mayRemake && isNative,
      transforms: transforms || inAny((directory) => hasPackage(CACHING, directory, scripts)),
      objects: isNative,
    },
  };
}

/** The variables that defeat them. A test runner that we know starts no make. */
export function withoutCaches(
  { builds, transforms, objects }: Caches,
  isRunner: boolean,
): Variables {
  // Variables follow the flags, after two dashes.
  const flags = (process.env.MAKEFLAGS ?? '').replace(/(^| )-- |$/, ' -B$&').trim();
  return {
    ...(builds && !isRunner && { MAKEFLAGS: flags.replace('-B--', '-B --') }),
    ...(objects && { CCACHE_DISABLE: '1', SCCACHE_RECACHE: '1' }),
    ...(transforms && {
      BUGBAIT_UNCACHED: '1',
      BABEL_DISABLE_CACHE: '1',
      TS_NODE_CACHE: 'false',
      TSX_DISABLE_CACHE: '1',
      JITI_FS_CACHE: 'false',
    }),
  };
}
