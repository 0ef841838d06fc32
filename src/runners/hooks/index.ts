// Code that goes along into whatever a step starts, for what no flag of ours can reach.
import { assetPath } from '../../system/assets.js';
import { MARK_VARIABLE } from '../../system/process-table.js';
import { quoteWord } from '../../system/shell.js';
import type { Invocation, LeavingOut } from '../runner.js';

/** Shell text, since only the shell knows the value that the workspace and the prelude leave. */
function prepend(name: string, value: string, separator: string): string {
  if (process.platform !== 'win32')
    return `export ${name}=${quoteWord(value)}"\${${name}:+${separator}$${name}}"`;
  const literal = `'${value.replaceAll("'", "''")}'`;
  return `$env:${name} = (@(${literal}, $env:${name}) | Where-Object { $_ }) -join '${separator.replace(':', ';')}'`;
}

const PYTHON = assetPath('runners/hooks/python');

/** For each language, the shell lines that bring its hook in. */
export const HOOKS = {
  python: [prepend('PYTHONPATH', PYTHON, ':')],
  javascript: [
    prepend(
      'NODE_OPTIONS',
      `--require ${JSON.stringify(assetPath('runners/hooks/node.cjs'))}`,
      ' ',
    ),
  ],
  // A makefile may replace GOFLAGS, and so our `-count=1`. This is part of a cached result's key too.
  go:
    process.platform === 'win32'
      ? []
      : [`export GODEBUG="bugbait=\${${MARK_VARIABLE}##*,}\${GODEBUG:+,$GODEBUG}"`],
  // RUBYOPT cannot hold a path with a space.
  ruby: [
    prepend('RUBYLIB', assetPath('runners/hooks/ruby'), ':'),
    prepend('RUBYOPT', '-rbugbait_thresholds', ' '),
  ],
};

/** For pytest and unittest. pytest's own `--deselect` also drops every test whose name is longer. */
export function withoutPythonTests(call: Invocation, tests: string[]): LeavingOut | undefined {
  if (call.wrapper.some(({ value }) => /^-\w*[EIS]$/.test(value))) return undefined;
  // `PYTHONPATH=src pytest` would replace what was exported.
  const wrapper = call.wrapper.map((word) => ({
    ...word,
    text: word.text.replace(/^PYTHONPATH=(?=.)/, (name) => `${name}${quoteWord(PYTHON)}:`),
  }));
  const prelude = [...call.prelude, ...HOOKS.python];
  return { prelude, wrapper, variables: { BUGBAIT_WITHOUT: JSON.stringify(tests) } };
}
