import type { ChangeReader } from '../model/change.js';
import { buildReport, type Report } from '../model/report.js';
import type { Options } from '../options/table.js';
import { openRepository, type Repository } from '../system/git.js';
import { readJournal } from '../system/journal.js';
import { placeOf, withSession } from '../system/session.js';
import { findingsOf, survey } from './survey.js';

/** Listing writes nothing, so it takes the lock only when a mutant may be in the files. */
async function settle(repository: Repository): Promise<void> {
  if (readJournal(placeOf(repository)).length > 0)
    await withSession(repository, async () => undefined);
}

/** The mutants of a change, all untried. */
export async function list(options: Options, readChange: ChangeReader): Promise<Report> {
  const repository = await openRepository(options.workingDirectory);
  await settle(repository);
  const findings = findingsOf(await survey(repository, options, readChange));
  return { ...buildReport(findings, options), exitCode: 0 };
}
