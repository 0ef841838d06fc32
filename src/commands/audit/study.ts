import { join } from 'node:path';
import { projectFiles } from '../../changes/whole.js';
import { studyTests } from './study-tests/index.js';
import { UserError } from '../../model/errors.js';
import type { NotingHost } from '../../model/host.js';
import { joinStudies, notStudied, type TestStudy } from './study-tests/test-study.js';
import { fileSelector } from '../../mutate/select.js';
import type { Options } from '../../options/table.js';
import { resolveSuites } from '../../runners/index.js';
import { openRepository, type Repository } from '../../system/git.js';
import { repoint } from '../../system/paths.js';
import { withSession } from '../../workspace/session.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { commandFinder } from '../check/groups.js';
import { suiteFinder } from '../check/suites.js';

async function commandsOf(place: Repository, options: Options): Promise<string[]> {
  const { cmd, suites, include, exclude } = options;
  if (cmd && !suites) return [cmd];
  const select = fileSelector({ include, exclude, directory: place.directory });
  const suiteOf = suiteFinder(suites);
  const sources = (await projectFiles(place.root)).filter(
    (path) => select(path) === 'source' && (!suites || cmd || suiteOf(path)),
  );
  const commandOf = commandFinder({ place, cmd, suites });
  return [...new Set(sources.flatMap((path) => commandOf(path)?.command ?? []))];
}

/** Studies the tests of each of the project's commands, in a copy that has never held a mutant. */
export async function studySuite(
  options: Options,
  deadline: number,
  host: NotingHost,
): Promise<TestStudy> {
  const { cmd, seed } = options;
  const repository = await openRepository(options.workingDirectory);
  if ([{ cmd }, ...(options.suites ?? [])].some((one) => one.cmd?.includes('{file}')))
    return notStudied('With {file}, cmd names no whole suite.');
  const commands = await commandsOf(repository, options);
  if (commands.length === 0) return notStudied('No test command was found.');
  const study = withSession(
    repository,
    async (session) => {
      const workspace = await openWorkspace(session, { isolate: true, commands });
      const cwd = join(workspace.root, repository.directory);
      const studies: TestStudy[] = [];
      for (const [index, command] of commands.entries()) {
        const now = performance.now();
        const until = now + (deadline - now) / (commands.length - index);
        host.log(`Studying the tests: ${command}`);
        try {
          const suites = resolveSuites(repoint(command, repository.root, workspace.root), cwd);
          studies.push(await studyTests({ suites, workspace, deadline: until, seed, host }));
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          studies.push(notStudied(error.message));
        }
      }
      return joinStudies(studies);
    },
    host,
  );
  return study.catch((error: unknown) => {
    if (error !== host.signal.reason) throw error;
    return notStudied('The run was cancelled.');
  });
}
