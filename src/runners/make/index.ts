import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Detected } from '../../model/suite.js';
import { settingsIn } from '../../system/formats/index.js';
import { makeRules } from '../../system/formats/makefile.js';
import { programName, textOf, toWords, valuesOf } from '../command/words.js';
import type { Runner } from '../runner.js';
import { readNative, SUMMARY } from './output.js';

const COMPILES =
  /\$[({](CC|CXX|CFLAGS|CXXFLAGS)[)}]|^\t@?(g?cc|[gc]\+\+|clang)\s|\.(c|cc|cpp|o)\b/m;
/** The compiler, or a generator, tells make which headers each object needs. */
const TRACKING = /\s-MM?D?\b|\$\(DEPDIR\)|\b(CMAKE_COMMAND|AUTOMAKE)\b/;

/** Without its comments. */
export const makefileIn = (directory: string): string =>
  settingsIn(directory, /^(GNUm|M|m)akefile$/);

export const tracksHeaders = (makefile: string): boolean => TRACKING.test(makefile);

/** `make test` or `make check`, in any language. */
function makeTarget(directory: string): Detected | undefined {
  const targets = makeRules(makefileIn(directory)).map(({ target }) => target);
  const target = ['test', 'check'].find((name) => targets.includes(name));
  return target ? { command: `make ${target}`, evidence: 'Makefile' } : undefined;
}

export const make: Runner = {
  languages: ['c', 'cpp'],
  opaque: true,

  recognise([name, ...args]) {
    const runsTests = args.some((arg) => /^[\w-]*(tests?|check|all)\b/.test(arg));
    const hasNoTarget = args.every((arg) => /^-|=|^\d+$/.test(arg));
    return /^g?make$/.test(programName(name)) && (runsTests || hasNoTarget) ? 1 : 0;
  },

  tune({ args, directory, wrapper, program }, mayAdd) {
    const at = valuesOf(args).indexOf('-C');
    const place = at < 0 ? [] : args.slice(at, at + 2);
    const folder = resolve(directory, place[1]?.value ?? '.');
    // The `test` target that CMake writes builds nothing.
    if (existsSync(join(folder, 'CMakeCache.txt')))
      return { args, build: textOf([...wrapper, ...program, ...place]) };
    // Otherwise a mutant in a header, or in a file that a test includes, may never be compiled.
    const makefile = makefileIn(folder);
    const mayBeStale = COMPILES.test(makefile) && !tracksHeaders(makefile);
    return { args: mayAdd && mayBeStale ? [...toWords('-B'), ...args] : args };
  },

  summary: SUMMARY,
  read: readNative,
  detect: makeTarget,
};
