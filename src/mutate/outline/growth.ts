// Whether an edit to tests only adds to them. A wrong "no" costs a search, and a wrong "yes" hides a loss.
import type { Outline, Shape } from './index.js';

/** Keeps other tests from running. */
export const FOCUS = /\b(it|test|describe|suite|context)\.only\b|\b(fit|fdescribe)\(|\bonly: true/;

/** Names that a runner calls or reads by itself. */
const HOOK =
  /^(pytestmark|pytest_\w+|collect_ignore\w*|__\w+__|load_tests|set_?up\w*|tear_?down\w*|run|init|TestMain|assert\w*|expect)$/i;
const RUNS_BY_ITSELF = /autouse|@(Before|After|Rule)/;
const REPLACES_CODE = /mock|patch|stub|spy/i;
const IS_FUNCTION = /function|method|class|decorated/;
const ASSERTION = /^(await )?((self|t|\$this)(\.|->))?(assert|expect|require\.)/i;
const LEAVES = /\b(break|return|continue|skip\w*|xfail|todo)\b/i;
const BLOCK = /block$|^(body_statement|compound_statement|statement_list|statements)$/;
const TABLE = /^(list|array(_expression|_creation_expression|_initializer)?|literal_value)$/;

interface Place {
  /** Every word of the file as it was. */
  words: ReadonlySet<string>;
  inTest: boolean;
  inAssertion?: boolean;
}

function isHarmless(added: Shape, parent: Shape, isLast: boolean, place: Place): boolean {
  const { text, declares, type } = added;
  if (place.inAssertion) return false;
  if (added.holdsTests) return !declares || !place.words.has(declares);
  if (TABLE.test(parent.type)) return !LEAVES.test(text) && !RUNS_BY_ITSELF.test(parent.text);
  if (declares && !place.words.has(declares) && !HOOK.test(declares))
    return !RUNS_BY_ITSELF.test(text) && (IS_FUNCTION.test(type) || !REPLACES_CODE.test(text));
  if (!BLOCK.test(parent.type)) return false;
  return ASSERTION.test(text) || (place.inTest && isLast && !LEAVES.test(text));
}

export function onlyGrew(before: Shape, now: Shape, place: Place): boolean {
  if (before.digest === now.digest) return true;
  if (before.type !== now.type || now.children.length === 0) return false;
  const isStrict = ASSERTION.test(before.text) || /mark$|ignore/.test(before.declares ?? '');
  const inside = {
    ...place,
    inAssertion: place.inAssertion || (isStrict && !BLOCK.test(before.type)),
  };
  let at = 0;
  for (const child of now.children) {
    const wanted = before.children[at];
    if (wanted && onlyGrew(wanted, child, inside)) at += 1;
    else if (!isHarmless(child, now, !wanted, inside)) return false;
  }
  return at === before.children.length;
}

/** One that was only taken out is no longer needed. One that was replaced may now name a fake. */
export function keepsImports(before: Outline, now: Outline): boolean {
  const [old, fresh] = [before, now].map(({ imports }) => new Set(imports.flat()));
  const within = (a = old, b = fresh) => [...a!].every((word) => b!.has(word));
  return within(old, fresh) || within(fresh, old);
}
