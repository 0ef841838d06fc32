// Which of the changed tests each source file's command runs.
import { join } from 'node:path';
import { languageOf } from '../../../languages/index.js';
import { resolveSuites } from '../../../runners/index.js';
import type { Project } from '../change.js';
import { commandFinder } from '../groups.js';
import { groupingOf } from '../job.js';
import { suiteFinder, suitesAbove } from '../suites.js';
import { pathOf, type TestEdit } from './edits.js';

/** Under `{file}`, each source file has a command of its own. The first to be asked about count. */
const MOST_COMMANDS = 4;

export function editFinder(project: Project, edits: TestEdit[]): (source: string) => TestEdit[] {
  const { root, directory } = project.session.repository;
  const { cmd, suites = [] } = project.options;
  const [commandOf, suiteOf] = [commandFinder(groupingOf(project)), suiteFinder(suites)];
  const known = new Map<string, { own: TestEdit[]; speaks(path: string): boolean }>();

  function learn(source: string, command: string) {
    const languages = resolveSuites(command, join(root, directory))[0]?.languages;
    const speaks = (path: string) =>
      !languages || !languageOf(path) || languages.includes(languageOf(path)!.name);
    const suite = suiteOf(source);
    function runs(path: string): boolean {
      if (suite) return suitesAbove(suites, path).includes(suite);
      // A fixture has no language, so it is taken for one of this source's.
      const like = languageOf(path) ? path : path + source.slice(source.lastIndexOf('.'));
      return Boolean(cmd) || (commandOf(like)?.command ?? command) === command;
    }
    return { speaks, own: edits.filter((edit) => speaks(pathOf(edit)) && runs(pathOf(edit))) };
  }

  let used = 0;
  return (source) => {
    const command = commandOf(source)?.command;
    if (command && !known.has(command) && used < MOST_COMMANDS) {
      known.set(command, learn(source, command));
      used += Math.sign(known.get(command)!.own.length);
    }
    const entry = known.get(command ?? '');
    return entry?.speaks(source) ? entry.own : [];
  };
}
