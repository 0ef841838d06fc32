// A peer is a module with `extensions` (the files it mutates), `scope` (what it is asked to cover)
// and `measure`, which runs it with one worker and gives `seconds`, `mutants` and `tried`.
// `tried` leaves out the mutants for which it ran no test.
// It also has `executable` if its program is not named after it.
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { delimiter, extname, join } from 'node:path';
import parseDiff from 'parse-diff';
import { gitIn } from '../../../__tests__/support/environment.js';
import { listMutants } from '../engines.js';
import { timed } from '../run.js';
import { inScratch } from '../scratch.js';
import * as cargoMutants from './cargo-mutants.js';
import * as gremlins from './gremlins.js';
import * as irradiate from './irradiate.js';
import * as mutmut from './mutmut.js';
import * as pit from './pit.js';
import * as stryker from './stryker.js';
import * as teeth from './teeth.js';

export const PEERS = {
  teeth,
  mutmut,
  irradiate,
  stryker,
  gremlins,
  'cargo-mutants': cargoMutants,
  pit,
};

const INSTALLED = ['.venv', 'venv', 'node_modules'];

/** The changed files in which bugbait finds mutants, each with its changed lines and functions. */
export async function changedFiles(subject) {
  const git = gitIn(subject.checkout);
  const mutants = await listMutants(subject);
  const fork = git('merge-base', subject.base, 'HEAD').trim();
  return parseDiff(git('-c', 'core.quotePath=false', 'diff', '--unified=0', fork))
    .filter(({ to }) => mutants.some(({ file }) => file === to))
    .map(({ to, chunks }) => ({
      file: to,
      ranges: chunks
        .filter(({ newLines }) => newLines > 0)
        .map(({ newStart, newLines }) => [newStart, newStart + newLines - 1]),
      functions: mutants.filter(({ file }) => file === to).flatMap((m) => m.function || []),
    }));
}

/** Copies the checkout, but links its installed packages, or those of `peerEnv` in their place. */
function copyCheckout(checkout, copy, peerEnv) {
  const filter = (path) => !INSTALLED.some((name) => path === join(checkout, name));
  cpSync(checkout, copy, {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    filter,
  });
  for (const name of INSTALLED) {
    const source = [peerEnv ?? checkout, checkout].map((at) => join(at, name)).find(existsSync);
    if (source) symlinkSync(source, join(copy, name));
  }
}

/** Runs a peer in a disposable copy. Making the copy is not counted in its time. */
export async function measurePeer(name, subject, changed, options) {
  const { executable = name, extensions, scope, measure } = PEERS[name];
  const files = changed.filter(({ file }) => extensions.includes(extname(file)));
  if (files.length === 0) throw new Error('The change has nothing to mutate in its language.');
  const { peerEnv, peerTimeout } = options;
  const own = peerEnv ? [join(peerEnv, 'bin'), join(peerEnv, 'node_modules/.bin')] : [];
  const folders = [...own, ...subject.env.PATH.split(delimiter)];
  const program = folders.map((folder) => join(folder, executable)).find(existsSync);
  if (!program) throw new Error("It is neither on PATH nor in the checkout's environment.");

  return inScratch(async (copy) => {
    copyCheckout(subject.checkout, copy, peerEnv);
    const run = (args, env) =>
      timed([program, ...args], { cwd: copy, env: { ...subject.env, ...env }, limit: peerTimeout });
    const result = await measure({ ...subject, program, copy, files, run, options });
    if (result.mutants === 0) throw new Error('It found nothing to mutate.');
    return { scope, ...result };
  });
}
