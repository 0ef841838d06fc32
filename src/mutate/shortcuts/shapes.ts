// The conditions and values that fast paths are made of, as text without spaces, in any language.

const NAME = String.raw`[\w$@]+(?:(?:\??\.|->)[\w$]+(?:\(\))?)*?`;
const SIZE = String.raw`(?:(?:len|count|strlen)\((${NAME})\)|(${NAME})\??\.(?:length|size|len|count|Count|Length)(?:\(\))?)`;

const EMPTY = [
  String.raw`(?:not |!)${SIZE}`,
  String.raw`${SIZE}(?:(?:===?|<=)[01]|<[12])`,
  String.raw`(${NAME})\.(?:isEmpty|is_empty|empty|empty\?|nil\?|blank\?|zero\?)(?:\(\))?`,
  String.raw`(?:empty|[sS]tring\.IsNullOrEmpty)\((${NAME})\)`,
  String.raw`!(${NAME})\.Any\(\)`,
  String.raw`(${NAME})(?:===?| is )(?:""|''|\[\]|\{\}|0|nil|null|None|undefined)`,
  String.raw`(?:not |!)(${NAME})`,
].map((source) => new RegExp(`^(?:${source})$`));

const FILLED = [
  String.raw`${SIZE}(?:>0|!==?0)?`,
  String.raw`!(${NAME})\.(?:isEmpty|is_empty|empty)\(\)`,
  String.raw`(${NAME})\.(?:any\?|present\?|Any\(\)|isNotEmpty\(\))`,
  `(${NAME})`,
].map((source) => new RegExp(`^(?:${source})$`));

/** Keeps one space only between two words. */
export const compact = (text: string): string =>
  text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/(?<![\w$]) | (?![\w$])/g, '');

const subjectBy = (patterns: RegExp[], text: string) =>
  patterns.flatMap((pattern) => pattern.exec(text)?.slice(1).filter(Boolean) ?? [])[0];

/** What a condition finds to be empty, absent, zero or of one element. Nothing if it asks more. */
export function emptySubjects(condition: string): string[] | undefined {
  const subjects = condition.split(/\|\|| ?\bor\b ?/).map((part) => subjectBy(EMPTY, part));
  return subjects.every(Boolean) ? (subjects as string[]) : undefined;
}

export const filledSubject = (condition: string): string | undefined =>
  subjectBy(FILLED, condition);

const NOTHING = String.raw`|\[\]|\{\}|\(\)|""|''|[01](?:\.0)?|nil|null|None|undefined|[Tt]rue|[Ff]alse|(?:set|list|dict|tuple|frozenset|array)\(\)|new [\w.<>]+\(\)|(?:Vec|String|HashMap)::new\(\)|vec!\[\]|List\.of\(\)|Collections\.empty\w+\(\)|[sS]tring\.Empty|\[\][\w.*]+\{\}`;
const NEUTRAL = new RegExp(`^(?:Ok\\()?(?:${NOTHING})\\)?(?:,nil)?$`);

/** Whether a value is what any computation would give for no input, or that input itself. */
export const isNeutral = (value: string, subjects: readonly string[]): boolean =>
  NEUTRAL.test(value) || subjects.includes(value.replace(/(\[0\])?(,nil)?$/, ''));

const IDENTITY =
  /^(?:([\w$]+)(?:===?| is )&?([\w$]+)|(?:ReferenceEquals|(?:std::)?ptr::eq)\((\w+),(\w+)\)|equal\?\((\w+)\))$/;
const COMPARES = /eq|same|compare|cmp|diff|distance|==/i;

/** Whether a comparison of two things first asks if they are one. */
export function isIdentityCheck(condition: string, value: string, functionName: string): boolean {
  const sides = IDENTITY.exec(condition)?.slice(1).filter(Boolean) ?? [];
  if (sides.length === 0 || sides.some((side) => /^(\d|nil$|null$|None$|undefined$)/.test(side)))
    return false;
  const isComparison =
    sides.some((side) => /^(self|\$?this)$/.test(side)) || COMPARES.test(functionName);
  return isComparison && /^([Tt]rue|0|\[\])$/.test(value);
}

const LOOKUP = /([\w$@.>-]+?)(?:\[|\.(?:get|Get|Load|TryGetValue|has|containsKey|key\?)\()/g;

const escaped = (text: string) => text.replace(/[^\w]/g, '\\$&');

export const mentionOf = (name: string): RegExp =>
  new RegExp(`(?<![\\w$.])${escaped(name)}(?![\\w$])`, 'g');

export const storeInto = (name: string): RegExp =>
  new RegExp(
    `(?<![\\w$.])${escaped(name)}(?:(?:\\[.*\\])? ?=(?!=)|\\.(?:set|Set|put|insert|Store|Add|TryAdd|setdefault)\\()`,
  );

/** A rough `storeInto` for code as it is written, with its spaces. */
export const mayStoreInto = (name: string): RegExp => new RegExp(`${escaped(name)}\\s*[[=.]`);

/** The maps and fields that a value may have been remembered in, by the code that leads to it. */
export function holdersOf(value: string, lead: string): string[] {
  const looked = [...`${lead};${value}`.matchAll(LOOKUP)].map(([, name = '']) => name);
  const [first = ''] = /^\*?([\w$@.>-]+?)(?=$|\[|,|\.(get|clone)\()/.exec(value)?.slice(1) ?? [];
  return first && mentionOf(first).test(lead) ? [...new Set([first, ...looked])] : [];
}

const ABSENT = new RegExp(
  String.raw`^(?:.+ not in (${NAME})|!(${NAME})\.(?:has|containsKey|ContainsKey)\(.*\)|!isset\((${NAME})(?:\[.*\])?\))$`,
);

/** What a condition finds to be not yet worked out. */
export function missingHolder(condition: string): string | undefined {
  return subjectBy([ABSENT], condition) ?? emptySubjects(condition)?.[0];
}
