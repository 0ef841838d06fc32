import { join, posix } from 'node:path';
import { tryMutants } from '../engine/plain.js';
import { languageOf } from '../languages/index.js';
import type { ChangeReader } from '../model/change.js';
import { UserError } from '../model/errors.js';
import type { Host } from '../model/host.js';
import type { Mutant } from '../model/mutant.js';
import { buildReport, errorReport, type Report } from '../model/report.js';
import { spreadOrder } from '../mutate/sample.js';
import type { Options } from '../options/table.js';
import { detectCommand, resolveSuite } from '../runners/index.js';
import { openRepository } from '../system/git.js';
import { withSession } from '../system/session.js';
import { quoteWord } from '../system/shell.js';
import { findingsOf, survey } from './survey.js';

function chooseCommand(cwd: string, mutants: Mutant[], host: Host): string {
  const detected = detectCommand(
    cwd,
    mutants.map(({ file }) => languageOf(file)?.name ?? ''),
  );
  if (!detected) throw new UserError('Found no test command for this project. Give one with cmd.');
  host.log(`Test command: ${detected.command} (detected from ${detected.evidence})`);
  return detected.command;
}

/** Checks one change. A failure becomes a report too. */
export async function check(
  options: Options,
  readChange: ChangeReader,
  host: Host,
): Promise<Report> {
  try {
    const repository = await openRepository(options.workingDirectory);
    const cwd = join(repository.root, repository.directory);
    return await withSession(repository, async (session) => {
      const surveyed = await survey(repository, options, readChange);
      const wanted = surveyed.mutants.filter(({ waiver }) => waiver === undefined);
      if (wanted.length === 0)
        return buildReport(findingsOf(surveyed, new Map()), { ...options, allowUnreached: false });
      const command = options.cmd ?? chooseCommand(cwd, wanted, host);
      const suiteFor = (path: string) =>
        resolveSuite(
          command.replaceAll('{file}', () => quoteWord(posix.relative(repository.directory, path))),
        );
      const outcomes = await tryMutants(
        { session, cwd, sources: surveyed.sources, suiteFor, timeout: options.timeout, host },
        spreadOrder(wanted, options.seed).slice(0, options.max || undefined),
      );
      const stopped = host.signal.aborted ? 'cancelled' : undefined;
      return buildReport(
        { ...findingsOf(surveyed, outcomes), command, stopped },
        { ...options, allowUnreached: false },
      );
    });
  } catch (error) {
    return errorReport(error, options.base);
  }
}
