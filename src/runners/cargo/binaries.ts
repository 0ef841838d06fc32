// Runs test binaries as cargo does, without cargo.
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { readText } from '../../system/files.js';
import { exactly } from '../command/call.js';
import { textOf, toWords, type Word } from '../command/words.js';

/** What record.cjs writes down. */
interface Call {
  program: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  /** It has the standard test harness. */
  standard: boolean;
}

export type Binary = Call & { file: string };

const VALUED = /^(-Z|--(skip|test-threads|color|format|logfile|shuffle-seed))$/;
/** A shell does not hand these on: `CARGO_BIN_EXE_my-tool`, and the library path of macOS. */
const LOST_IN_A_SHELL = /\W|^DYLD_/;

/**
 * Asks cargo, by standing in as its `runner`, for each binary's folder, arguments and environment.
 * Its JSON messages lack `[env]` and the library path. Neither setting makes it build anything.
 */
export async function recordBinaries(
  runWith: (flags: Word[]) => Promise<{ passed: boolean }>,
  folder: string,
): Promise<Binary[]> {
  const file = join(folder, 'calls');
  const runner = JSON.stringify([process.execPath, assetPath('runners/cargo/record.cjs'), file]);
  const settings = [`target."cfg(all())".runner=${runner}`, 'build.rustdoc="true"'];
  try {
    const { passed } = await runWith(settings.flatMap((setting) => toWords('--config', setting)));
    const lines = (passed && readText(file)?.match(/.+/g)) || [];
    return lines.map((line) => {
      const call = JSON.parse(line) as Call;
      return { ...call, file: basename(call.program).replace(/-[\da-f]{16}$/, '') };
    });
  } finally {
    // An environment may hold secrets.
    rmSync(file, { force: true });
  }
}

/** The harness's arguments for those of `names` that its own filters let through. */
function selecting(args: string[], names: string[]): string[] {
  const [flags, filters, skips]: [string[], string[], string[]] = [[], [], []];
  const words = args.flatMap((arg) => /^(--skip)=([^]*)/.exec(arg)?.slice(1) ?? arg);
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    if (word === '--skip') skips.push(words[++at] ?? '');
    else if (VALUED.test(word)) flags.push(word, words[++at] ?? '');
    else if (!word.startsWith('-')) filters.push(word);
    else if (word !== '--exact') flags.push(word);
  }
  const isIn = (patterns: string[], name: string) =>
    patterns.some((one) => (words.includes('--exact') ? name === one : name.includes(one)));
  // A name may be that of a thread that some other test started.
  const allowed = names.filter(
    (name) => (filters.length === 0 || isIn(filters, name)) && !isIn(skips, name),
  );
  return allowed.length === names.length ? [...flags, '--exact', ...names] : args;
}

export function launchOf({ program, args, cwd, env, standard }: Binary, names?: string[]): Launch {
  const again = Object.entries(env)
    .filter(([name]) => LOST_IN_A_SHELL.test(name))
    .map(([name, value]) => `${name}=${value}`);
  const words = [program, ...(names && standard ? selecting(args, names) : args)];
  return {
    command: textOf(toWords(...(again.length > 0 ? ['env', ...again] : []), ...words)),
    cwd,
    // Printing a backtrace takes longer than most tests, and nobody reads these.
    env: exactly({ ...env, RUST_BACKTRACE: '0' }),
  };
}
