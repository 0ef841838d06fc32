// The user's own call, with the hook beside this file loaded as Python's `sitecustomize`.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { FastPath } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { readText } from '../../system/files.js';
import { quoteWord } from '../../system/shell.js';
import { textOf, type Word } from '../command/words.js';
import type { Invocation, Variables } from '../runner.js';
import { encodeSelection } from '../shared/selection.js';
import { failedIn } from './read.js';

const SETS_PATH = /^PYTHONPATH=/;
const UNFOLLOWED =
  'its tests ran where bugbait cannot follow them: outside a unittest suite, in workers that are not forked, or in a Python that ignores PYTHONPATH';

/** Shell text, since only the shell knows the value that the prelude leaves. */
function putFirstOnPath(folder: string): string {
  return process.platform === 'win32'
    ? `$env:PYTHONPATH = (@('${folder.replaceAll("'", "''")}', $env:PYTHONPATH) | Where-Object { $_ }) -join ';'`
    : `export PYTHONPATH=${quoteWord(folder)}"\${PYTHONPATH:+:$PYTHONPATH}"`;
}

function withHook({ prelude, wrapper, program }: Invocation, args: Word[]): string {
  const hook = assetPath('runners/unittest/hook');
  // `PYTHONPATH=src python` would replace what was exported.
  const words = wrapper.map((word) => {
    const first = quoteWord(hook) + (word.value === 'PYTHONPATH=' ? '' : delimiter);
    return { ...word, text: word.text.replace(SETS_PATH, (name) => name + first) };
  });
  const exports = wrapper.some(({ text }) => SETS_PATH.test(text)) ? [] : [putFirstOnPath(hook)];
  return [...prelude, ...exports, textOf([...words, ...program, ...args])].join('\n');
}

/** For any runner built on unittest's suites. A selection is run with `selecting` as its arguments. */
export function fastPath(call: Invocation, { cwd, env }: Launch, selecting = call.args): FastPath {
  const launch = (args: Word[], orders?: Variables): Launch => ({
    command: withHook(call, args),
    cwd,
    // No test yet. It tells the switch runtime which variable to watch.
    env: { ...env, BUGBAIT_TEST: ' (load)', ...orders },
  });
  // The hook leaves this file once it has a suite in hand, with the names of its classes.
  let receipt = '';
  const names = () => {
    const lines = readText(receipt)?.split('\n') ?? [];
    return new Map(lines.map((line) => line.split('\t') as [string, string]));
  };
  const once: FastPath['once'] = (selection) => {
    const order = encodeSelection(selection);
    return order ? [launch(selecting, { BUGBAIT_SELECTION: order })] : [];
  };
  return {
    ...(process.platform !== 'win32' && { resident: () => launch(selecting), cleans: 'always' }),
    keeping(folder) {
      receipt = join(folder, 'followed');
      return launch(call.args, { BUGBAIT_RECEIPT: receipt });
    },
    obstacle: (folder) => (existsSync(join(folder, 'followed')) ? undefined : UNFOLLOWED),
    withoutBuilding: () => [launch(call.args)],
    once,
    narrowed: once,
    replaying: (file, { stopsEarly }) => [
      launch(stopsEarly ? selecting : call.args, { BUGBAIT_REPLAY: file }),
    ],
    failedIn: (output) => failedIn(output, names()),
  };
}
