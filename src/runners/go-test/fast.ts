// `go test` itself says how each test binary is run, so no flag has to be understood here.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileOf, type FastPath, type Selection } from '../../model/fast-path.js';
import { groupBy } from '../../model/group-by.js';
import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { callWith, exactly } from '../command/call.js';
import { hasWord, textOf, toWords, type Word } from '../command/words.js';
import type { Invocation } from '../runner.js';
import { ANNOUNCEMENT, failedIn } from './failure.js';
import { withFlags, withPackages } from './flags.js';
import { writeOverlay } from './replay.js';

interface Binary extends Omit<Launch, 'command'> {
  path: string;
  args: string[];
}

const RUNS_ELSEWHERE = /(^|[\s='"])--?exec\b/;
const HAS_FILTER = /(^|[\s='"])--?(test\.)?run\b/;
const BARS_REPLAYS = /(^|[\s='"])--?(test\.)?(overlay|shuffle(?!=off))\b/;
const WRITES_FILES = /^-test\.(fuzz|\w+profile|trace|gocoverdir)(=|$)/;
/** With more packages, `go test` gains more by running them side by side than it loses by linking. */
const MOST_IN_A_ROW = 2;

/** The binaries that keep.cjs left, by the name under which the switch runtime logs them. */
function collect(folder: string): Map<string, Binary> {
  const records = readdirSync(folder).map((own) => join(folder, own, 'call.json'));
  return new Map(
    records.filter(existsSync).map((record) => {
      const binary = JSON.parse(readFileSync(record, 'utf8')) as Binary;
      // It holds the environment.
      rmSync(record);
      const env = Object.entries(exactly(binary.env)).filter(
        ([name]) => !name.startsWith('BUGBAIT_'),
      );
      const name = basename(binary.path).replace(/\.exe$/, '');
      return [join(binary.cwd, name), { ...binary, env: Object.fromEntries(env) }];
    }),
  );
}

/** For each binary, a pattern for its tests; none stands for all. */
function byBinary({ tests, whole }: Selection): [file: string, pattern: string | undefined][] {
  return [...groupBy(tests, fileOf)].map(([file, own]) => {
    const names = own.map((test) => test.slice(`${file}::`.length));
    return [file, whole || names.includes('') ? undefined : `^(${names.join('|')})$`];
  });
}

/** The value of `-exec` that runs each test binary through one of our scripts. */
function through(script: string, argument: string): string {
  return [process.execPath, assetPath(`runners/go-test/${script}`), argument]
    .map((path) => (path.includes("'") ? `"${path}"` : `'${path}'`))
    .join(' ');
}

/** A binary has one `-run`, so the user's own stays. */
function launchOf(file: string, { path, args, cwd, env }: Binary, pattern?: string): Launch {
  const hasOwn = args.some((arg) => /^--?test\.run(=|$)/.test(arg));
  const filter = pattern && !hasOwn ? [`-test.run=${pattern}`] : [];
  const readable = args.map((arg) => (arg === '-test.v=test2json' ? '-test.v=true' : arg));
  const echo = textOf(toWords('printf', '%s\\n', ANNOUNCEMENT + file));
  return { command: `${echo}\n${textOf(toWords(path, ...filter, ...readable))}`, cwd, env };
}

export function fastPath(call: Invocation, launch: Launch): FastPath | string {
  const { args } = call;
  const settings = `${launch.command} ${launch.env.GOFLAGS}`;
  if (RUNS_ELSEWHERE.test(settings)) return '`go test -exec` runs the test binaries in its own way';
  if (hasWord(args, /^--?(fuzz|\w+profile|trace)(=|$)/))
    return '`go test` is asked to fuzz or to write a profile';
  const calling = (words: Word[], ...flags: string[]): Launch => ({
    ...launch,
    command: callWith(call, withFlags(words, ...flags)),
  });
  /** A baseline may take several runs, each with a folder of its own. */
  const kept = new Map<string, Map<string, Binary>>();
  let current: string | undefined;
  function binaries(): Map<string, Binary> {
    if (current === undefined) return new Map();
    return kept.get(current) ?? kept.set(current, collect(current)).get(current)!;
  }
  const writeFiles = () =>
    [...binaries().values()].some((one) => one.args.some((arg) => WRITES_FILES.test(arg)));

  const narrowed: FastPath['narrowed'] = (selection) =>
    byBinary(selection).flatMap(([file, pattern]) => {
      const binary = binaries().get(file);
      if (!binary) return [];
      // Go links again only if the binary at `-o` is out of date.
      const output = join(dirname(binary.path), 'narrowed', basename(binary.path));
      const filter = pattern && !HAS_FILTER.test(settings) ? [`-run=${pattern}`] : [];
      return [calling(withPackages(args, [binary.cwd]) ?? args, '-o', output, ...filter)];
    });

  const replaying: FastPath['replaying'] = (file, { tests, stopsEarly }) => {
    // A replay leaves traces in its process, which can then confirm no survivor.
    if (!stopsEarly) return [];
    const directories = [...new Set(Object.keys(tests).map((test) => dirname(fileOf(test))))];
    const flags = [
      '-overlay',
      writeOverlay(file, directories),
      '-exec',
      through('replay.cjs', file),
    ];
    return [calling(withPackages(args, directories) ?? args, ...flags)];
  };

  const picksPackages = withPackages(args, []) !== undefined;
  return {
    isolates: true,
    narrowed: picksPackages ? narrowed : undefined,
    replaying: picksPackages && !BARS_REPLAYS.test(settings) ? replaying : undefined,
    failedIn: (output) => failedIn(output, [...binaries().keys()]),
    // The records hold the environment, so they are read and deleted as soon as can be.
    obstacle: () => void binaries(),
    keeping(folder) {
      binaries();
      current = folder;
      return calling(args, '-exec', through('keep.cjs', folder));
    },
    async prepare(_run, folder) {
      current = folder;
      return writeFiles() ? 'its test binaries write coverage or profiles.' : undefined;
    },
    withoutBuilding: () =>
      binaries().size > MOST_IN_A_ROW || writeFiles()
        ? []
        : [...binaries()].map(([file, binary]) => launchOf(file, binary)),
    once: (selection) =>
      byBinary(selection).flatMap(([file, pattern]) => {
        const binary = binaries().get(file);
        return binary ? [launchOf(file, binary, pattern)] : [];
      }),
  };
}
