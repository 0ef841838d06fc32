// Whether an edit to tests only adds to them. A wrong "no" costs a search, and a wrong "yes" hides a loss.
import type { OutlinedTest, Shape } from './index.js';

const FOCUS =
  /\b(it|test|describe|suite|context)(\.\w+)?\.only\b|\b(fit|fdescribe)\(|\bonly: true/g;

/** These keep other tests from running. */
export const countFocused = (text = ''): number => text.match(FOCUS)?.length ?? 0;

/** Names that a runner calls or reads by itself. */
const HOOK =
  /^(pytestmark|pytest_\w+|collect_ignore\w*|__\w+__|load_tests|set_?up\w*|tear_?down\w*|run|init|TestMain|assert\w*|expect)$/i;
const RUNS_BY_ITSELF = /autouse|@(Before|After|Rule)/;
const REPLACES_CODE = /mock|patch|stub|spy/i;
const IS_FUNCTION = /function|method|class|decorated/;
const HOISTED_MOCK = /\b(vi|jest)\.mock\(/;
const ASSERTION =
  /^(await )?((self|t|\$this)(\.|->))?(assert(?!\w*\s*:?=)|expect(_\w+)?\s*[({.]|require\.)/i;
/** A longer list of these lets more pass. */
const LISTS_EXCUSES = /mark$|ignor|skip|fail|known|allow|accept|exclu|expect|broken|flaky|disabl/i;
const LOOKS_UP = /\]\s*\.(includes|indexOf|some)$/;
const ARGUMENTS = /^(arguments|argument_list)$/;
const TAKES_ROWS = /^[\w.]*\b(parametrize|each|for|fixture|expand)\(/;
const LEAVES = /\b(break|return|continue|skip\w*|xfail|todo)\b/i;
const GROUP = /^(describe|context|suite)\(/;
const GROUP_HOOK = /^(before|after)(Each|All)?\(/;
const BLOCK = /block$|^(body_statement|compound_statement|statement_list|statements)$/;
const TABLE = /^(list|array(_expression|_creation_expression|_initializer)?|literal_value)$/;

interface Place {
  /** Every word of the file as it was. */
  words: ReadonlySet<string>;
  inTest: boolean;
  /** Nothing can be added here, as in an assertion. */
  isFixed?: boolean;
  /** A list here is a value that a test uses, and no table of cases. */
  inValue?: boolean;
  /** The variable whose value this is. */
  variable?: string;
  /** Whether only new tests can read this key of that variable. */
  isSpare?(variable: string, key: string): boolean;
  /** The next block is the body of a group of tests. */
  inGroup?: boolean;
  /** Hears of each such body whose hooks may check less. That is then no reason for a "no". */
  onHooks?(body: Shape): void;
}

/** The file, as it was `before`, only looks up single keys there and never spells this one. A test now does. */
export function spareKeys(before: string, tests: OutlinedTest[]): Place['isSpare'] {
  return (variable, key) => {
    const [, name] = /^["'](.+)["']$/.exec(key) ?? [];
    if (!name || !/^\w+$/.test(variable) || before.includes(name)) return false;
    const otherUses = before.match(new RegExp(`(?<!typeof )\\b${variable}\\b(?!\\[)`, 'g'));
    const isShared = new RegExp(`\\bexport (const|let|var) ${variable}\\b`).test(before);
    return (
      otherUses?.length === 1 &&
      before.includes(`${variable}[`) &&
      !isShared &&
      tests.some(({ shape }) => shape.text.includes(key))
    );
  };
}

/** Not so `post.fee = …`, which replaces something. C++ declares a test as `TEST(Group, Name)`. */
const isNewName = (declares: string, { words }: Place) =>
  /^\w+\(/.test(declares) ||
  declares.split(/\W+/).every((word) => word === 'self' || !words.has(word));

function isHarmless(added: Shape, parent: Shape, isLast: boolean, place: Place): boolean {
  const { text, declares, type } = added;
  if (place.isFixed) return false;
  if (added.holdsTests)
    return (!declares || isNewName(declares, place)) && !HOISTED_MOCK.test(text);
  if (type === 'pair' && place.variable)
    return (
      place.isSpare?.(place.variable, added.children[0]!.text) === true && !REPLACES_CODE.test(text)
    );
  if (TABLE.test(parent.type))
    return !place.inValue && !LEAVES.test(text) && !RUNS_BY_ITSELF.test(parent.text);
  if (declares && isNewName(declares, place) && !HOOK.test(declares))
    return !RUNS_BY_ITSELF.test(text) && (IS_FUNCTION.test(type) || !REPLACES_CODE.test(text));
  if (!BLOCK.test(parent.type)) return false;
  return ASSERTION.test(text) || (place.inTest && isLast && !LEAVES.test(text));
}

function fixesItsParts({ type, text, declares = '' }: Shape): boolean {
  if (BLOCK.test(type) || IS_FUNCTION.test(type) || /^(test|module|program)$/.test(type))
    return false;
  return (
    ASSERTION.test(text) ||
    LISTS_EXCUSES.test(declares) ||
    type === 'comparison_operator' ||
    LOOKS_UP.test(text.slice(-40))
  );
}

function holdsValues(child: Shape, parent: Shape, { inValue }: Place): boolean | undefined {
  if (BLOCK.test(child.type)) return false;
  if (ARGUMENTS.test(child.type) && !TAKES_ROWS.test(parent.text)) return true;
  return TABLE.test(parent.type) || inValue;
}

/** The children of both, less the groups of tests that both have. Like tests, those may move. */
function withoutKeptGroups(before: Shape, now: Shape): [Shape[], Shape[]] {
  const fresh = [...now.children];
  const old = before.children.filter(({ holdsTests, digest }) => {
    const at = holdsTests ? fresh.findIndex((one) => one.digest === digest) : -1;
    if (at !== -1) fresh.splice(at, 1);
    return at === -1;
  });
  return [old, fresh];
}

const isHook = ({ text }: Shape) => GROUP_HOOK.test(text);

/** No statement in it may declare a test that the outline lacks, as a call of a helper can. */
function showsAllTests({ type, children }: Shape): boolean {
  return children.every((one) =>
    one.holdsTests ? showsAllTests(one) : !BLOCK.test(type) || one.declares || isHook(one),
  );
}

/** A group's hooks are part of each of its tests, and of no other. */
function withoutHooks(body: Shape, sides: [Shape[], Shape[]], place: Place): [Shape[], Shape[]] {
  const [old, fresh] = sides.map((side) => side.filter(isHook));
  const isKept = (one: Shape, at: number) => onlyGrew(one, fresh![at]!, place);
  if (old!.length === fresh!.length && old!.every(isKept)) return sides;
  place.onHooks!(body);
  return [sides[0].filter((one) => !isHook(one)), sides[1].filter((one) => !isHook(one))];
}

export function onlyGrew(before: Shape, now: Shape, place: Place): boolean {
  if (before.digest === now.digest) return true;
  if (before.type !== now.type || now.children.length === 0) return false;
  const isBlock = BLOCK.test(before.type);
  const inGroup = !isBlock && before.holdsTests && (place.inGroup || GROUP.test(before.text));
  const inside = { ...place, inGroup, isFixed: place.isFixed || fixesItsParts(before) };
  const variable = /^(variable_declarator|assignment)$/.test(now.type) ? now.declares : undefined;
  const sides = withoutKeptGroups(before, now);
  const hasOwnHooks = isBlock && place.inGroup && place.onHooks && showsAllTests(before);
  const [old, fresh] = hasOwnHooks ? withoutHooks(before, sides, inside) : sides;
  let at = 0;
  for (const child of fresh) {
    const wanted = old[at];
    const inValue = holdsValues(child, now, place);
    if (wanted && onlyGrew(wanted, child, { ...inside, inValue, variable })) at += 1;
    else if (!isHarmless(child, now, !wanted, inside)) return false;
  }
  return at === old.length;
}
