import { localChange } from '../../changes/local.js';
import { projectFiles, wholeFiles } from '../../changes/whole.js';
import type { ChangeReader } from '../../model/change.js';
import { UserError } from '../../model/errors.js';
import type { Host } from '../../model/host.js';
import type { Report } from '../../model/report.js';
import { planMutants } from '../../mutate/plan.js';
import type { Options } from '../../options/table.js';
import { tailOf } from '../../system/output.js';
import { readSource } from '../../system/sources.js';
import { withChange } from '../check/change.js';
import { isTestPath } from '../check/other-suites.js';
import { findingsOf } from '../check/findings.js';
import { judgeChange } from '../check/judge.js';

/** Gives the file that holds the mutant. Changed files are read first, as it is usually there. */
function fileWith(id: string, { ignoreCalls }: Options, { signal }: Host): ChangeReader {
  return async (root, wanted) => {
    const changed = await localChange(undefined)(root, wanted).catch(() => undefined);
    for (const path of new Set([...(changed?.paths ?? []), ...(await projectFiles(root))])) {
      const source = wanted(path) ? readSource(root, path) : undefined;
      if (!source || 'cause' in source) continue;
      const { mutants } = await planMutants([{ source, lines: 'all' }], { only: id, ignoreCalls });
      if (mutants.length > 0) {
        const whole = await wholeFiles([path])(root, wanted);
        // The changed tests may belong to a second suite.
        return { ...whole, paths: [...whole.paths, ...(changed?.paths.filter(isTestPath) ?? [])] };
      }
      // Parsing never yields, so a signal would go unnoticed.
      await new Promise(setImmediate);
      if (signal.aborted) throw new UserError('The search was cancelled.');
    }
    throw new UserError(
      `No mutant has the id ${id} in today's files. Its code may have changed: run bugbait for the current ids. If the check had include, ignore-calls or working-directory, give the same here.`,
    );
  };
}

/** Runs one mutant with the whole command. It passes only if that mutant is caught. */
export async function replay(given: string, options: Options, host: Host): Promise<Report> {
  const id = given.trim().toLowerCase();
  if (!/^[0-9a-f]{8}$/.test(id)) {
    throw new UserError(
      `${JSON.stringify(given)} is no mutant id. Give the eight characters from the comment, or from bugbait --list.`,
    );
  }
  let output: string | undefined;
  const report = await withChange(
    { ...options, engine: 'plain', only: id },
    fileWith(id, options, host),
    host,
    async (planned, project) => {
      const judgement = await judgeChange(planned, project);
      const [text] = judgement?.outputs.values() ?? [];
      output = text && tailOf(text);
      return findingsOf(planned, judgement);
    },
  );
  if (report.result === 'error') return report;
  // A hang, a waiver or a rejected mutant would pass a check, but is no catch.
  const undecided = report.exitCode === 0 && report.caught === 0;
  return { ...report, output, ...(undecided && { result: 'incomplete', exitCode: 3 }) };
}
