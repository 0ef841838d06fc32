import type { Reading } from '../../model/suite.js';
import { summarise } from '../shared/summaries.js';

export const SUMMARY = /^Ran \d+ tests? in [\d.]+s\n\n(OK|FAILED|NO TESTS RAN).*/gm;
const FAILURE = /^={70}\n(?:FAIL|ERROR): (\S+ \((?!unittest\.loader)[\w.]+\))/m;
/** The hook's line, which names the test as a selection does. */
const SELECTED_FAILURE = /^bugbait: failed in (.+)/m;

export function read(output: string): Reading {
  return {
    tests: summarise(output, SUMMARY, (text) => {
      if (text.includes('FAILED')) return 'failed';
      const skipped = /skipped=(\d+)/.exec(text)?.[1] ?? '0';
      return text.startsWith(`Ran ${skipped} `) || text.includes('NO TESTS') ? 'none' : 'passed';
    }),
    failedTest: (SELECTED_FAILURE.exec(output) ?? FAILURE.exec(output))?.[1],
  };
}
