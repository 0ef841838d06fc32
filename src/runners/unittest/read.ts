import type { Reading } from '../../model/suite.js';
import { summarise } from '../shared/summaries.js';

export const SUMMARY = /^Ran \d+ tests? in [\d.]+s\n\n(OK|FAILED|NO TESTS RAN).*/gm;
const FAILURE = /^={70}\n(?:FAIL|ERROR): (\S+ \((?!unittest\.loader)[\w.]+\))/m;
/** The hook's line, which names the test as a selection does. */
const SELECTED_FAILURE = /^bugbait: failed in (.+)/m;

/** Without tblib, a failure in one of Django's `--parallel` workers ends the run with this and no summary. */
export const WORKER_FAILURE =
  /^(\S{1,300} \([\w.]{1,300}\)).{0,300} failed:\n\n.*\n\nUnfortunately, (tracebacks|the exception it raised) cannot be pickled/m;

/** `names` has a selection's name for each module and class, by the name that unittest prints. */
export function failedIn(output: string, names: ReadonlyMap<string, string>): string | undefined {
  const selected = SELECTED_FAILURE.exec(output)?.[1];
  const printed = (FAILURE.exec(output) ?? WORKER_FAILURE.exec(output))?.[1];
  if (selected || !printed) return selected;
  const [method = '', place = ''] = printed.slice(0, -1).split(' (');
  if (/^(setUp|tearDown)(Class|Module)$/.test(method)) return names.get(place);
  // Python 3.11 began to repeat the method.
  const owner = names.get(place) ?? names.get(place.slice(0, -method.length - 1));
  return owner?.includes('::') ? `${owner}::${method}` : undefined;
}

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
