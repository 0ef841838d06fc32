import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'shell-quote';
import { failure } from '../run.js';

/** A peer's result, from the status of each mutant and the statuses that mean no test ran. */
export function tally({ seconds }, statuses, untried) {
  const counts = {};
  for (const status of statuses) counts[status] = (counts[status] ?? 0) + 1;
  const tried = statuses.filter((status) => !untried.includes(status)).length;
  return { seconds, mutants: statuses.length, tried, counts };
}

/** The result in a report of Stryker's schema, which other tools write too. */
export function tallyReport(run, path) {
  if (run.timedOut || !existsSync(path)) throw failure('It', run);
  const files = Object.values(JSON.parse(readFileSync(path, 'utf8')).files);
  const statuses = files.flatMap(({ mutants }) => mutants.map(({ status }) => status));
  return tally(run, statuses, ['NoCoverage', 'Ignored', 'CompileError', 'Pending']);
}

/** What the test command passes to pytest, for the peers that start pytest themselves. */
export function pytestArguments(cmd) {
  const words = parse(cmd);
  const at = words.findIndex((word) => /(^|\/)pytest$/.test(word));
  if (at < 0 || words.some((word) => typeof word !== 'string')) {
    throw new Error('It needs a test command that is one call of pytest.');
  }
  return words.slice(at + 1);
}

/** The top-level folders or files that hold the changed files. */
export function sourceRoots(files) {
  return [...new Set(files.map(({ file }) => file.split('/')[0]))];
}
