import { hasWord, programName, textOf, toWords, type Word } from '../command/words.js';
import type { Invocation, Runner } from '../runner.js';
import { summarise } from '../shared/summaries.js';
import { detect } from './detect.js';
import { anyOf, withMore } from '../shared/leaving-out.js';

const SUMMARY = /^(\d+% tests passed\b|No tests were found!!!).*/gm;
const FAILED_TEST =
  /^ *\d+\/\d+ Test +#\d+: (.{1,300}?) \.{2,300}[\w ]{0,40}\*\*\*(Failed|Exception|Timeout)/m;
/** Modes in which CTest builds for itself. */
const BUILDS = /^(--build-and-test|-S|--script|-D|--dashboard)$/;

function option(args: Word[], name: RegExp): string | undefined {
  const at = args.findIndex(({ value }) => name.test(value.split('=')[0] ?? ''));
  const text = args[at]?.text;
  return text?.includes('=') ? text.slice(text.indexOf('=') + 1) : text && args[at + 1]?.text;
}

/** CTest runs the programs that it finds, however old they are. */
function buildFor({ wrapper, args }: Invocation): string | undefined {
  if (hasWord(args, BUILDS)) return undefined;
  const preset = option(args, /^--preset$/);
  const config = option(args, /^(-C|--build-config)$/);
  const what = preset ? `--preset ${preset}` : (option(args, /^--test-dir$/) ?? '.');
  return `${textOf(wrapper)} cmake --build ${what}${config ? ` --config ${config}` : ''}`.trim();
}

export const ctest: Runner = {
  languages: ['c', 'cpp'],
  recognise: ([name]) => (programName(name) === 'ctest' ? 1 : 0),

  roleOf([first, ...args]) {
    const name = programName(first);
    if (/^(clang-(format|tidy)(-\d+)?|cppcheck|cpplint|gcovr|lcov|genhtml)$/.test(name))
      return 'check';
    if (/^(cc|gcc|[gc]\+\+|clang(\+\+)?)(-\d+)?$/.test(name)) return 'build';
    if (!/^(cmake|ninja)$/.test(name)) return undefined;
    // A script, a workflow or a named target may run the tests.
    const mayTest = args.some(
      (arg, at) =>
        /^(-[EP]|--workflow|--target=.*)$/.test(arg) ||
        (/test|check/i.test(arg) &&
          (name === 'ninja' || /^(-t|--target)$/.test(args[at - 1] ?? ''))),
    );
    return mayTest ? undefined : 'build';
  },

  tune(invocation, mayAdd) {
    const added = mayAdd ? toWords('--stop-on-failure') : [];
    return { args: [...added, ...invocation.args], build: buildFor(invocation) };
  },

  without: (call, tests) =>
    hasWord(call.args, /^(-E|--exclude-regex|--preset)/)
      ? undefined
      : withMore(call, '-E', anyOf(tests)),

  summary: SUMMARY,
  read: (output) => ({
    tests: summarise(output, SUMMARY, (line) => {
      if (line.startsWith('No')) return 'none';
      return / [1-9]\d* tests? failed/.test(line) ? 'failed' : 'passed';
    }),
    failedTest: FAILED_TEST.exec(output)?.[1],
  }),

  detect,
};
