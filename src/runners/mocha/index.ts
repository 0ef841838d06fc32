import { settingsIn } from '../../system/formats/index.js';
import { hasWord, programName, strip, toWords } from '../command/words.js';
import type { Runner } from '../runner.js';
import { byCounts, overall, summarise } from '../shared/summaries.js';
import { fastPath } from './fast.js';
import { noneOf, withMore } from '../shared/leaving-out.js';

const UNWANTED = { 'watch mode': /^(-w|--watch)$/, 'snapshot updating': /^--update$/ };

/** The first entry of the failure list, which has a line for each suite and one for the test. */
function firstFailure(output: string): string | undefined {
  const entry = /^ {2}\d+ failing\n+ {2}1\) ((?:.*\n){0,12}?.*?):$/m.exec(output)?.[1];
  return entry
    ?.split('\n')
    .map((line) => line.trim())
    .join(' ');
}

export const mocha: Runner = {
  languages: ['javascript'],
  recognise: ([name]) => Number(/^(_|ts-)?mocha$/.test(programName(name))),

  tune({ args: given }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED);
    const bails = mayAdd && !hasWord(args, /^(-b|--bail)$/);
    return { args: bails ? [...toWords('--bail'), ...args] : args, turnedOff };
  },

  fastPath,

  without(call, tests) {
    const filters =
      hasWord(call.args, /^(-[gfi]|--(f?grep|invert))(=|$)/) ||
      /\b(f?grep|invert)["']?\s*:/.test(settingsIn(call.directory, /^(\.mocharc|package\.json$)/));
    // A hook's failure is named like a test's.
    if (filters || tests.some((test) => /"(before|after) (all|each)" hook/.test(test)))
      return undefined;
    return withMore(call, `--grep=${noneOf(tests)}`);
  },

  summary: /^ {2}\d+ passing \(\d+\w+\)$/gm,
  read: (output) => ({
    tests: overall([
      summarise(output, /^ {2}\d+ (passing \(\d+\w+\)|failing)$/gm, byCounts),
      /^ ?Exception during run: /m.test(output) ? 'failed' : undefined,
      /^Error: No test files found/m.test(output) ? 'none' : undefined,
    ]),
    failedTest: firstFailure(output),
  }),
};
