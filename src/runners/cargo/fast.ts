// The switch runtime names a test binary by its file name, without the hash.
import { fileOf, type FastPath, type Selection } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { callWith } from '../command/call.js';
import { ASSIGNMENT, hasWord, textOf, toWords, valuesOf, type Word } from '../command/words.js';
import type { Invocation } from '../runner.js';
import { launchOf, recordBinaries, type Binary } from './binaries.js';
import { narrowed } from './nextest.js';
import { ANNOUNCEMENT, DOCTESTS, failedIn } from './read.js';

/** For each binary, the tests to run; none stands for all. */
function byBinary({ tests, whole }: Selection): [file: string, names: string[] | undefined][] {
  return [...new Set(tests.map(fileOf))].map((file) => {
    const own = tests.filter((test) => fileOf(test) === file);
    const names = own.map((test) => test.slice(`${file}::`.length));
    return [file, whole || own.includes(file) ? undefined : names];
  });
}

function announced(file: string, launch: Launch): Launch {
  const echo = textOf(toWords('echo', ANNOUNCEMENT + file));
  return { ...launch, command: `${echo}\n${launch.command}` };
}

export function fastPath(invocation: Invocation, launch: Launch): FastPath | string {
  const { wrapper, program, args } = invocation;
  if (process.platform === 'win32') return 'cargo has no fast path on Windows';
  const calling = (words: Word[]): Launch => ({
    ...launch,
    command: callWith(invocation, words),
  });
  const onlyDoctests = hasWord(args, /^--doc$/);
  const rebuild = onlyDoctests ? undefined : calling([...toWords('--no-run'), ...args]);

  // Only nextest knows its profiles, setup scripts and time limits, so it runs its own trials.
  if (valuesOf(program).includes('nextest')) {
    if (hasWord(args, /^--partition(=|$)/))
      return 'a filter would change which tests `--partition` picks';
    const once = (selection: Selection) =>
      byBinary(selection)
        .filter(([file]) => file !== DOCTESTS)
        .map(([file, names]) => announced(file, calling(narrowed(args, file, names))));
    return { rebuild, failedIn, isolates: true, isolatesTests: true, once, narrowed: once };
  }

  const around = wrapper.find(({ value }) => value !== 'env' && !ASSIGNMENT.test(value));
  if (around) return `test binaries cannot be run without \`${around.text}\``;
  const doctests = calling(onlyDoctests ? args : [...toWords('--doc'), ...args]);
  let binaries: Binary[] = [];

  function once(selection: Selection): Launch[] {
    const wanted = byBinary(selection);
    const launches = wanted.flatMap(([file, names]) =>
      binaries
        .filter((binary) => binary.file === file)
        .map((binary) => announced(file, launchOf(binary, names))),
    );
    // Doctests are compiled on every run, so they wait until the likely tests have passed.
    const theirTurn = selection.whole || launches.length === 0;
    return theirTurn && wanted.some(([file]) => file === DOCTESTS)
      ? [...launches, doctests]
      : launches;
  }

  return {
    rebuild,
    failedIn,
    // A binary's threads take its tests in order, so a late one can count on what an early one left.
    isolates: true,
    once,
    // A binary's path does not depend on its source.
    narrowed(selection, isBuilt) {
      const launches = once(selection);
      return rebuild && !isBuilt && launches.length > 0 ? [rebuild, ...launches] : launches;
    },
    async prepare(run, folder) {
      if (onlyDoctests) return undefined;
      binaries = await recordBinaries((flags) => run(calling([...flags, ...args])), folder);
      return binaries.length > 0
        ? undefined
        : 'cargo did not tell how it starts them, as when a `runner` is configured.';
    },
  };
}
