// `go test` itself says how each test binary is run, so no flag has to be understood here.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileOf, type FastPath } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { callWith, exactly } from '../command/call.js';
import { hasWord, textOf, toWords } from '../command/words.js';
import type { Invocation } from '../runner.js';
import { withFlags } from './flags.js';

interface Binary extends Omit<Launch, 'command'> {
  path: string;
  args: string[];
}

const RUNS_ELSEWHERE = /(^|[\s='"])--?exec\b/;
const WRITES_FILES = /^-test\.(fuzz|\w+profile|trace|gocoverdir)(=|$)/;
/** With more packages, `go test` gains more by running them side by side than it loses by linking. */
const MOST_IN_A_ROW = 2;

/** The binaries that keep.cjs left, by the name under which the switch runtime logs them. */
function collect(folder: string): Map<string, Binary> {
  return new Map(
    readdirSync(folder).map((own) => {
      const record = join(folder, own, 'call.json');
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

/** An empty name stands for all tests. A binary has one `-run`, so the user's own stays. */
function launchOf({ path, args, cwd, env }: Binary, names: string[]): Launch {
  const runsAll = names.includes('') || args.some((arg) => /^--?test\.run(=|$)/.test(arg));
  const filter = runsAll ? [] : [`-test.run=^(${names.join('|')})$`];
  const readable = args.map((arg) => (arg === '-test.v=test2json' ? '-test.v=true' : arg));
  return { command: textOf(toWords(path, ...filter, ...readable)), cwd, env };
}

export function fastPath(call: Invocation, launch: Launch): FastPath | string {
  const { args } = call;
  if (RUNS_ELSEWHERE.test(`${launch.command} ${launch.env.GOFLAGS}`))
    return '`go test -exec` runs the test binaries in its own way';
  if (hasWord(args, /^--?(fuzz|\w+profile|trace)(=|$)/))
    return '`go test` is asked to fuzz or to write a profile';
  let binaries: Map<string, Binary> | undefined;
  const all = () => [...(binaries?.values() ?? [])];
  const writeFiles = () => all().some((one) => one.args.some((arg) => WRITES_FILES.test(arg)));

  return {
    keeping(folder) {
      const keeper = [process.execPath, assetPath('runners/go-test/keep.cjs'), folder]
        .map((path) => (path.includes("'") ? `"${path}"` : `'${path}'`))
        .join(' ');
      return { ...launch, command: callWith(call, withFlags(args, '-exec', keeper)) };
    },
    async prepare(_run, folder) {
      binaries ??= collect(folder);
      return writeFiles() ? 'its test binaries write coverage or profiles.' : undefined;
    },
    withoutBuilding: () =>
      all().length > MOST_IN_A_ROW || writeFiles() ? [] : all().map((one) => launchOf(one, [''])),
    once: ({ tests, whole }) =>
      [...new Set(tests.map(fileOf))].flatMap((file) => {
        const binary = binaries?.get(file);
        const names = tests
          .filter((test) => fileOf(test) === file)
          .map((test) => test.slice(file.length + '::'.length));
        return binary ? [launchOf(binary, whole ? [''] : names)] : [];
      }),
  };
}
