import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Reading } from '../../model/suite.js';
import { readText } from '../../system/files.js';
import { hasWord, programName, strip } from '../command/words.js';
import type { Runner } from '../runner.js';
import { summarise } from '../shared/summaries.js';
import { examine } from './examine.js';
import { fastPath } from './fast.js';
import { withFlags } from './flags.js';
import { anyOf } from '../shared/leaving-out.js';

const UNWANTED = {
  'snapshot updating': /^--?update([-_]?(golden|snapshots?))?$/,
  coverage: /^--?cover(profile|mode|pkg)?$/,
  vet: /^--?vet$/,
};
const PACKAGE_RESULT = /^(ok {2}|FAIL|\? {3})\t.*/gm;
const NOT_BUILT = /\[(build|setup) failed\]$/m;
/** From here on, the compiler gives no column. */
const LAST_COLUMN = 255;

/** The variable hides what `go env -w` saved, so that has to be carried over. */
function ownFlags(): string {
  const { GOFLAGS, GOENV, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (GOFLAGS) return GOFLAGS;
  const folders: Record<string, string | undefined> = {
    win32: APPDATA,
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  const folder = folders[process.platform] ?? (XDG_CONFIG_HOME || join(homedir(), '.config'));
  return /^GOFLAGS=(.*)/m.exec(readText(GOENV || join(folder, 'go', 'env')) ?? '')?.[1] ?? '';
}

/** The text that `go test -json` wraps in events. */
function withoutEvents(output: string): string {
  return output.replace(/^\{"(Time|Action|ImportPath)":.*\n/gm, (line) => {
    try {
      return (JSON.parse(line) as { Output?: string }).Output ?? '';
    } catch {
      return line;
    }
  });
}

function errorsIn(output: string): Reading['errorsAt'] {
  return [...output.matchAll(/^(\S.{0,300}?\.go):(\d+)(?::(\d+))?: /gm)].map(
    ([, file = '', line, column = LAST_COLUMN]) => ({
      file,
      line: Number(line),
      column: Number(column),
    }),
  );
}

export const goTest: Runner = {
  languages: ['go'],
  recognise: ([name, verb]) => (programName(name) === 'go' && verb === 'test' ? 2 : 0),

  roleOf([first, verb = '', ...args]) {
    const name = programName(first);
    if (/^(gofmt|gofumpt|goimports|golint|golangci-lint|staticcheck|revive)$/.test(name))
      return 'check';
    if (name !== 'go') return undefined;
    if (/^(vet|fmt)$/.test(verb) || (verb === 'tool' && args[0] === 'cover')) return 'check';
    const builds = /^(build|generate|install|mod)$/.test(verb);
    return builds || (verb === 'test' && args.includes('-c')) ? 'build' : undefined;
  },

  tune({ args: given }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED, /^--?(vet|cover\w+)$/);
    // The flags repeat GOFLAGS, which the command may set for itself.
    return {
      args: mayAdd ? withFlags(args, '-failfast', '-count=1', '-vet=off') : args,
      turnedOff,
    };
  },

  fastPath,
  examine,
  summary: /(^|"Output":")(ok {2}|FAIL)(\t|\\t)/gm,

  without(call, tests) {
    // A slash would split the pattern into one for each level of subtests.
    if (hasWord(call.args, /^--?skip/) || tests.some((test) => test.includes('/')))
      return undefined;
    return { args: withFlags(call.args, `-skip=${anyOf(tests)}`) };
  },

  // A cached pass is no verdict, and neither is vet's opinion of a mutant.
  env: () => ({ GOFLAGS: `${ownFlags()} -count=1 -vet=off`.trim() }),

  read(raw) {
    const output = withoutEvents(raw);
    const diagnostic = () => /^\S{1,300}\.go:\d+:\d+: (.*)/m.exec(output)?.[1];
    const results = output.match(PACKAGE_RESULT) ?? [];
    const notBuilt = results.some((line) => NOT_BUILT.test(line));
    const tests = summarise(output, PACKAGE_RESULT, (line) => {
      if (line.startsWith('FAIL')) return 'failed';
      return /\[no test/.test(line) ? 'none' : 'passed';
    });
    return {
      tests,
      failedTest: /^ *--- FAIL: (\S+)/m.exec(output)?.[1],
      rejection: notBuilt ? (diagnostic() ?? 'the build failed') : undefined,
      uncompilable: notBuilt,
      errorsAt: notBuilt ? errorsIn(output) : undefined,
    };
  },

  detect: (directory) =>
    existsSync(join(directory, 'go.mod'))
      ? { command: 'go test ./...', evidence: 'go.mod' }
      : undefined,
};
