import { join } from 'node:path';
import { readText } from '../../system/files.js';
import { programName, strip } from '../command/words.js';
import type { Runner } from '../runner.js';
import { fastPath } from './fast.js';
import { read } from './read.js';

/** Cargo's subcommand and what follows it, past `+nightly` and flags such as `--locked`. */
function subcommandOf([name, ...words]: string[]): string[] {
  if (programName(name) !== 'cargo') return [];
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
  read,

  detect(directory) {
    const manifest = readText(join(directory, 'Cargo.toml'));
    if (manifest === undefined) return undefined;
    // A workspace's root that is also a package would test only itself.
    const isWorkspace = /^\s*\[workspace[\].]/m.test(manifest);
    return { command: `cargo test${isWorkspace ? ' --workspace' : ''}`, evidence: 'Cargo.toml' };
  },
};
