// The named ways to run tests that a folder's manifests hold, beside the usual one.
import { join } from 'node:path';
import { readText } from '../system/files.js';
import { readData, settingsIn } from '../system/formats/index.js';
import { makeRules } from '../system/formats/makefile.js';
import { makefileIn } from './make/index.js';
import { packageManager } from './node/package-script.js';
import { readManifest } from './shared/project.js';

export interface TestScript {
  name: string;
  /** What it runs, as its manifest has it. */
  text: string;
  command: string;
}

type Entry = [name: string, text: string];

/** The parts of a file that each start at a `heading`, whose group is the name. */
function sections(text: string, heading: RegExp): Entry[] {
  const parts = text.split(heading).slice(1);
  return parts.flatMap((name, at): Entry[] => (at % 2 ? [] : [[name, parts[at + 1] ?? '']]));
}

function composerScripts(folder: string): Entry[] {
  try {
    const { scripts } = JSON.parse(readText(join(folder, 'composer.json')) ?? '{}');
    return Object.entries(scripts ?? {}).map(([name, lines]) => [name, [lines].flat().join('\n')]);
  } catch {
    return [];
  }
}

function makeTargets(folder: string): Entry[] {
  return makeRules(makefileIn(folder)).map(({ target, recipe }) => [target, recipe]);
}

function toxEnvironments(folder: string): Entry[] {
  const all = readData(join(folder, 'tox.ini')) ?? {};
  return Object.entries(all).flatMap(([name, keys]): Entry[] =>
    name.startsWith('testenv:') ? [[name.slice(8), Object.values(keys).join('\n')]] : [],
  );
}

function noxSessions(folder: string): Entry[] {
  const heading = /^@(?:nox\.)?session(?!.*name=).*\r?\ndef (\w+)/m;
  return sections(settingsIn(folder, /^noxfile\.py$/), heading);
}

const TEST_WORD = /^(tests?|specs?|e2e|integration|acceptance|functional)$/;
/** Such a script never ends, rewrites the tests, runs none, or reaches beyond this machine. */
const OTHER_WORD =
  /^(watch|debug|dev|ui|open|headed|update|record|lint|format|fix|types?|typecheck|build|compile|clean|setup|prepare|install|seed|reset|db|migrate|start|serve|server|up|down|report|deploy|publish|release|prod|production|staging|live|remote)$/;
const UNFIT_TEXT = /--watch(All)?(?![\w=])|--inspect-brk|(?<![\w/.-])(deploy|publish)(?![\w/.-])/;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z\d]+/g) ?? [];

function isForTests([name, text]: Entry): boolean {
  const words = wordsOf(name);
  return (
    /^\w[\w:.-]*$/.test(name) &&
    !/^(pre|post)/.test(name) &&
    words.some((word) => TEST_WORD.test(word)) &&
    !words.some((word) => OTHER_WORD.test(word)) &&
    !UNFIT_TEXT.test(text)
  );
}

export function testScripts(folder: string, language: string): TestScript[] {
  const called = (program: string, entries: Entry[]) =>
    entries
      .filter(isForTests)
      .map(([name, text]) => ({ name, text: String(text), command: `${program} ${name}` }));
  const own: Record<string, () => TestScript[]> = {
    javascript: () =>
      called(`${packageManager(folder)} run`, Object.entries(readManifest(folder)?.scripts ?? {})),
    php: () => called('composer run-script', composerScripts(folder)),
    python: () => [
      ...called('tox -e', toxEnvironments(folder)),
      ...called('nox -s', noxSessions(folder)),
    ],
  };
  return [...(own[language]?.() ?? []), ...called('make', makeTargets(folder))];
}
