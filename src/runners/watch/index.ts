// Recognises a test runner in a process that was seen to start.
import type { Start } from '../../model/suite.js';
import { MARK_VARIABLE } from '../../system/process-table.js';
import type { Part } from '../command/resolve.js';
import { programName, toWords, valuesOf } from '../command/words.js';
import { unwrap } from '../command/wrappers.js';
import { RUNNERS } from '../list.js';
import { pythonLength } from '../shared/python.js';

/** These belong to the one run that was watched. */
const PASSING = [
  MARK_VARIABLE,
  'NODE_V8_COVERAGE',
  'PYTEST_CURRENT_TEST',
  'GOTOOLCHAIN_INTERNAL_SWITCH_VERSION',
  // `mvn` has put it among the words.
  'MAVEN_ARGS',
];
const PROGRAM = /^(node|go|cargo(-nextest)?|mvn)$/;

const runnerOf = (words: string[]) =>
  RUNNERS.find((runner) => !runner.opaque && runner.recognise(words));

/** The script `mvn` gives its process over to a JVM. */
function asCalled(words: string[]): string[] {
  const at = words.indexOf('org.codehaus.plexus.classworlds.launcher.Launcher');
  const home = words.flatMap((word) => /^-Dmaven\.home=(.+)/s.exec(word)?.[1] ?? [])[0];
  return at > 0 && home ? [`${home}/bin/mvn`, ...words.slice(at + 1)] : words;
}

export function watchedCall({ words: given, directory, env }: Start): Part | undefined {
  const values = asCalled(given);
  const python = pythonLength(values);
  // Whatever else stands before a runner, such as `uv run`, has started it as a process of its own.
  if (!python && !PROGRAM.test(programName(values[0]))) return undefined;
  const words = toWords(...values);
  // The system puts the interpreter before a script such as `bin/pytest`.
  const isScript = python > 0 && values[python] !== '-m' && !runnerOf(values);
  const { wrappings, inner } = unwrap(words.slice(isScript ? python : 0), () => false);
  const runner = runnerOf(valuesOf(inner));
  if (!runner || wrappings.some(({ kind }) => kind !== 'other')) return undefined;
  if (runner.roleOf?.(valuesOf(inner)) === 'build') return undefined;

  const length = runner.recognise(valuesOf(inner));
  const [program, args] = [inner.slice(0, length), inner.slice(length)];
  const wrapper = words.slice(0, -inner.length);
  const kept = Object.fromEntries(Object.entries(env).filter(([name]) => !PASSING.includes(name)));
  return {
    kind: 'test',
    // Without its arguments, which may be secrets.
    label: valuesOf(program)
      .filter((word, at) => at === 0 || (at >= length - 2 && !word.includes('=')))
      .map((word) => programName(word))
      .join(' '),
    scope: { prelude: [], directory, env: kept, scripts: [] },
    runner,
    invocation: { prelude: [], directory, wrapper, program, args, env: kept },
  };
}
