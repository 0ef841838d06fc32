import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readData, valueAt } from '../../system/formats/index.js';
import { hasWord, programName, strip, toWords, valuesOf } from '../command/words.js';
import type { Runner } from '../runner.js';
import { fastPath } from './fast.js';
import { ANY_SUMMARY, read } from './read.js';
import { withMore } from '../shared/leaving-out.js';

const VALUED =
  /^(-[pFj]|--(package|exclude|features|jobs|bin|test|example|profile|target(-dir)?|manifest-path|test-threads))$/;

/** Cargo's subcommand and what follows it, past `+nightly` and flags such as `--locked`. */
function subcommandOf([name, ...words]: string[]): string[] {
  // Cargo starts the second with the same words.
  if (!/^cargo(-nextest)?$/.test(programName(name))) return [];
  const takesValue = (word = '') => /^(--color|--config|-Z)$/.test(word);
  const at = words.findIndex((word, index) => !/^[-+]/.test(word) && !takesValue(words[index - 1]));
  return at < 0 ? [] : words.slice(at);
}

/** Both `cargo test` and `cargo nextest run`. */
export const cargo: Runner = {
  languages: ['rust'],

  recognise(words) {
    const rest = subcommandOf(words);
    const before = words.length - rest.length;
    if (rest[0] === 'test' || rest[0] === 't') return before + 1;
    return rest[0] === 'nextest' && (rest[1] === 'run' || rest[1] === 'r') ? before + 2 : 0;
  },

  roleOf(words) {
    const [verb = '', ...args] = subcommandOf(words);
    if (programName(words[0]) === 'rustfmt') return 'check';
    if (/^(clippy|fmt|check|c|doc|audit|deny|machete|udeps|semver-checks)$/.test(verb))
      return 'check';
    return /^(build|b|fetch|clean)$/.test(verb) || args.includes('--no-run') ? 'build' : undefined;
  },

  // Left alone, cargo stops after the first test program that fails, and nextest after the first test.
  tune: ({ args }) => ({ args: strip(args, { 'going on': /^--no-fail-fast$/ }).args }),

  // By default insta writes a new snapshot beside each one that differs.
  env: () => ({ INSTA_UPDATE: 'no', INSTA_FORCE_PASS: '0', CARGO_TERM_COLOR: 'never' }),

  fastPath,

  without(call, tests) {
    // A documentation test's name has spaces, at which rustdoc splits its arguments.
    if (!tests.every((test) => /^[\w:]+$/.test(test))) return undefined;
    if (hasWord(call.program, /^nextest$/)) {
      const filter = tests.map((test) => `not test(=${test})`).join(' and ');
      return hasWord(call.args, /^(-E|--filter)/) ? undefined : withMore(call, '-E', filter);
    }
    // `--exact` would also narrow a filter of the user's.
    const values = valuesOf(call.args);
    if (values.some((word, at) => !word.startsWith('-') && !VALUED.test(values[at - 1] ?? '')))
      return undefined;
    const skips = tests.flatMap((test) => ['--skip', test]);
    const added = toWords(...(values.includes('--') ? [] : ['--']), '--exact', ...skips);
    return { args: [...call.args, ...added] };
  },

  summary: ANY_SUMMARY,
  read,

  detect(directory) {
    const manifest = join(directory, 'Cargo.toml');
    if (!existsSync(manifest)) return undefined;
    // A workspace's root that is also a package would test only itself.
    const isWorkspace = valueAt(readData(manifest), 'workspace') !== undefined;
    return { command: `cargo test${isWorkspace ? ' --workspace' : ''}`, evidence: 'Cargo.toml' };
  },
};
