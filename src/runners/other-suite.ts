// Finds the command that a test file belongs to, where the project has more than one.
import { dirname, posix, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { UserError } from '../model/errors.js';
import { readText } from '../system/files.js';
import { settingsIn } from '../system/formats/index.js';
import { quotePath } from '../system/shell.js';
import { detectCommand } from './detect.js';
import { ancestors } from './shared/project.js';
import { resolveSuites } from './suites.js';
import { testScripts, wordsOf, type TestScript } from './test-scripts.js';

export interface OtherSuite {
  command: string;
  /** For a build tool that compiles tests without running them: whether this command leaves it out. */
  isLeftOutBy?(command: string): boolean;
}

/** They are in the name of any test or script, so they tie none to another. */
const COMMON_WORD = /^(tests?|specs?|ci|all|run|only|src|lib|[cm]?[jt]sx?|py|php|go|rb|rs)$/;
const RUNS_TESTS = /test|spec|jest|mocha|cypress|karma|jasmine|cucumber|behat|\b(ava|tape?|wdio)\b/;

function names(argument: string, file: string): boolean {
  const path = argument.replace(/^\.\/|\/(\.\.\.)?$/g, '');
  if (path.includes('*')) return picomatch.isMatch(file, path);
  return file === path || file.startsWith(`${path}/`);
}

/** 2: an argument names the file. 1: the script is named as the file is, or set up beside it. */
function claimOn({ name, text }: TestScript, file: string): number {
  // A program's own `test`, as in `go test`, is no folder.
  const words = text.replace(/\b(go|cargo|playwright|run|npm|pnpm|yarn|make|artisan) test\b/g, '');
  if (words.split(/[\s"'=()]+/).some((word) => word && names(word, file))) return 2;
  const inPath = wordsOf(file);
  if (wordsOf(name).some((word) => !COMMON_WORD.test(word) && inPath.includes(word))) return 1;
  const configuration = /(?:--config(?:uration)?|\s-c)[= ]["']?([^\s"']+)/.exec(text)?.[1];
  return Number(configuration !== undefined && names(posix.dirname(configuration), file));
}

function runsTests({ command, text }: TestScript, folder: string): boolean {
  try {
    const steps = resolveSuites(command, folder)[0]?.steps ?? [];
    return steps.some(
      ({ kind }) => kind === 'test' || (kind === 'opaque' && RUNS_TESTS.test(text)),
    );
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

function byScript(cwd: string, file: string, language: string): OtherSuite | undefined {
  const from = (folder: string, path: string) => relative(folder, path).replaceAll(sep, '/');
  const path = resolve(cwd, file);
  const above = ancestors(dirname(cwd));
  for (const folder of ancestors(dirname(path)).filter((one) => !above.includes(one))) {
    const best = testScripts(folder, language)
      .map((script) => ({ ...script, claim: claimOn(script, from(folder, path)) }))
      .filter(({ claim }) => claim > 0)
      .sort((a, b) => b.claim - a.claim || a.name.length - b.name.length)
      .find((script) => runsTests(script, folder));
    const place = from(cwd, folder);
    if (best) return { command: `${place && `cd ${quotePath(place)} && `}${best.command}` };
  }
  return undefined;
}

const TEST_TAG = /^\/\/go:build (\w*(?:integration|e2e|acceptance|functional|slow)\w*)\s*$/m;

/** What Go, Maven and Gradle call such suites themselves. */
function byConvention(cwd: string, file: string, language: string): OtherSuite | undefined {
  if (!/^(go|java|kotlin)$/.test(language)) return undefined;
  const usual = detectCommand(cwd, file, language)?.command ?? '';
  const path = resolve(cwd, file);
  if (usual.includes('go test')) {
    const tag = TEST_TAG.exec(readText(path) ?? '')?.[1];
    return tag ? { command: usual.replace('go test', `go test -tags=${tag}`) } : undefined;
  }
  const above = ancestors(dirname(cwd));
  const builds = ancestors(dirname(path))
    .filter((folder) => !above.includes(folder))
    .map((folder) => settingsIn(folder, /^(pom\.xml|build\.gradle(\.kts)?)$/))
    .join('\n');
  function withTask(task: string, tool: RegExp, including: RegExp): OtherSuite | undefined {
    if (!tool.test(usual) || !usual.endsWith(' test')) return undefined;
    return {
      command: usual.replace(/test$/, task),
      isLeftOutBy: (command) => tool.test(command) && !including.test(command),
    };
  }
  if (/(\/IT[A-Z]\w*|IT|ITCase)\.(java|kt)$/.test(file) && builds.includes('maven-failsafe-plugin'))
    return withTask('verify', /\bmvnw?\b/, /verify|install|deploy|integration-test|-Dtest|-P/);
  const set = /(?:^|\/)src\/(\w+Test)\//.exec(file)?.[1];
  return set && builds.includes(set)
    ? withTask(set, /\bgradlew?\b/, new RegExp(`\\b(${set}|check|build)\\b`))
    : undefined;
}

/** `file` is relative to `cwd`. It may also be one that the usual command runs. */
export function detectOtherSuite(
  cwd: string,
  file: string,
  language: string,
): OtherSuite | undefined {
  return byConvention(cwd, file, language) ?? byScript(cwd, file, language);
}
