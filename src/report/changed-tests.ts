// What is said about the tests that a change edits. All of it is plain text that may hold users' text.
import type { NewTest } from '../model/report.js';
import { plural, snippet, withoutFile } from './wording.js';

const MOST_NAMED = 5;

export function describeNewTests(tests: readonly NewTest[]): string {
  const having = (wanted: NewTest['onBase']) => tests.filter(({ onBase }) => onBase === wanted);
  const [failing, unloaded, passing] = [having('fails'), having('does-not-load'), having('passes')];
  const verb = ({ length }: NewTest[], one: string, many: string) =>
    `${length} ${length === 1 ? one : many}`;
  const names = passing.slice(0, MOST_NAMED).map(({ name }) => `\`${snippet(withoutFile(name))}\``);
  const more = passing.length > MOST_NAMED ? ` and ${passing.length - MOST_NAMED} more` : '';
  const parts = [
    `${verb(failing, 'fails', 'fail')}${failing.length > 0 ? ', which pins the change' : ''}`,
    unloaded.length > 0 && `${unloaded.length} cannot load`,
    passing.length > 0 &&
      `${verb(passing, 'passes', 'pass')} there too: ${names.join(', ')}${more}`,
  ];
  return `Of ${plural(tests.length, 'new or edited test')} on the base's source, ${parts.filter(Boolean).join('; ')}.`;
}

/** `isBounded`: the search ended before it had tried all. */
export function describeGain(count: number, isBounded: boolean): string {
  return `The new tests catch ${plural(count, 'bug')} that no old test did${isBounded ? ', among those tried within the bound of this search' : ''}.`;
}
