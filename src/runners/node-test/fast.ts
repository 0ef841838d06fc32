// node:test gives each file a process, and so does this, but without the parent that collects them.
import { fileOf, type FastPath, type Selection } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { textOf, toWords, type Word } from '../command/words.js';
import { failedIn } from '../node/failed-in.js';
import { preloading } from '../node/preload.js';
import type { Invocation } from '../runner.js';

const VALUED =
  /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|tsconfig|disable-warning|unhandled-rejections|experimental-default-type|dns-result-order|localstorage-file|(experimental-)?test-(reporter(-destination)?|concurrency|shard|timeout|isolation|(name|skip)-pattern)))$/;
const FOR_THE_PARENT =
  /^--((experimental-)?test-isolation|test(-(reporter(-destination)?|concurrency|shard))?)(=|$)/;
const NEEDS_THE_PARENT =
  /--((experimental-)?test-isolation[= ]none|test-(global-setup|rerun-failures)|experimental-(default-)?config-file)/;

/** The flags that a test file's process gets. Node takes everything after the first path for a path. */
function flagsForFiles(args: Word[]): Word[] {
  const flags: Word[] = [];
  for (let at = 0; /^-(?!-$)/.test(args[at]?.value ?? '');) {
    const { value } = args[at]!;
    const words = args.slice(at, (at += VALUED.test(value) ? 2 : 1));
    if (!FOR_THE_PARENT.test(value)) flags.push(...words);
  }
  return flags;
}

export function fastPath(invocation: Invocation, launch: Launch): FastPath | string {
  const { prelude, wrapper, program, args } = invocation;
  const options = launch.env.NODE_OPTIONS ?? process.env.NODE_OPTIONS ?? '';
  const obstacle = NEEDS_THE_PARENT.exec(
    [options, ...prelude, textOf([...wrapper, ...args])].join(' '),
  )?.[0];
  if (obstacle) return `with \`${obstacle}\`, a test file cannot be run on its own`;
  const env = preloading('runners/node-test/hook.cjs', invocation, launch);
  if (typeof env === 'string') return env;
  const start = [...wrapper, ...program, ...flagsForFiles(args)];
  const once = ({ tests, whole }: Selection): Launch[] =>
    [...new Set(tests.map(fileOf))].map((file) => {
      const own =
        whole || tests.includes(file) ? undefined : tests.filter((test) => fileOf(test) === file);
      return {
        command: [...prelude, textOf([...start, ...toWords(file)])].join('\n'),
        cwd: launch.cwd,
        env: { ...launch.env, ...env, BUGBAIT_SELECTION: JSON.stringify({ file, tests: own }) },
      };
    });
  return { env, once, narrowed: once, failedIn, isolates: true };
}
