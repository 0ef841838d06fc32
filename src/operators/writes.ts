// Tells the writes to a field or an element that a test should notice from those that set things up.
import { enclosing, type Node, type Site } from '../model/language.js';
import { limitsUser } from './time-limits.js';

const FUNCTION =
  /^(function_(definition|declaration|expression|item)|(method|constructor)_(definition|declaration)|(singleton_)?method|generator_function\w*|(arrow|anonymous)_function|local_function_statement|func_literal|setter|accessor_declaration)$/;
/**
 * Where an object gets its first values or gives up its last. The types of a function and of its
 * body tell its language, as a name that is special in one is ordinary in the next.
 */
const LIFECYCLE: Partial<Record<string, RegExp>> = {
  'function_definition block': /^__(init|new|post_init|setstate|del)__$/, // Python
  'method_definition statement_block': /^(constructor|dispose)$/, // JavaScript
  'method body_statement': /^initialize$/, // Ruby
  'method_declaration compound_statement': /^__(con|de)struct$/, // PHP
  'method_declaration block': /^[dD]ispose$/, // Java and C#
  'function_declaration function_body': /^dispose$/, // Kotlin
  'function_declaration block': /^[nN]ew([A-Z_]\w*)?$/, // Go, with no receiver
  'function_item block': /^(new(_\w+)?|drop)$/, // Rust
  'function_definition compound_statement':
    /^(\w+_(init|new|free|destroy)|(\w+::)*~\w+|(\w+::)*(?<type>\w+)::\k<type>)$/, // C and C++
};
/** Words in a target that is looks, a measurement or a setting for speed. */
const INCIDENTAL =
  /(^|_)(style|css|class_name|prototype|exports|logger|logging|debug|metrics|timeout)(_|$)/;
/** Filling a cache only saves time, but one that is not cleared gives stale answers. */
const CACHE = /(^|_)(cached?|caches|memoized)(_|$)/;
const CLEARS =
  /^(del|delete|unset)\b|[^=!<>]= *(None|null(ptr)?|NULL|nil|undefined|\{\}|\[\]|new (Map|Set)\(\));?$/;
/** What holds the targets of `a.x, a.y = …`. */
const SEVERAL = /_list$|^(tuple|array|list)_(pattern|expression|literal)$/;
const MEMBER = /^@|[.[]|->/;
/** What a class or a function is called, and a table of results. */
const BOOKKEEPING = /\.__\w+__$|^[A-Z]\w*\.displayName$|(\b|_)memo\[/;
/** How far back a function is read for the lookup that goes with a store. */
const LOOK_BACK = 2000;

const inWords = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/\W+/g, '_')
    .toLowerCase();

function functionRound(node: Node): Node | undefined {
  let outer = node.parent;
  while (outer && !FUNCTION.test(outer.type)) outer = outer.parent;
  return outer ?? undefined;
}

function isLifecycle(site: Site, owner: Node): boolean {
  if (owner.type === 'constructor_declaration') return true;
  // C#'s `init` gives a first value, and a `get` that writes fills a cache.
  if (owner.type === 'accessor_declaration') return owner.childForFieldName('name')?.text !== 'set';
  const declared = enclosing(site, 'function');
  const name = (declared?.node.id === owner.id && declared.parts.name?.text) || '';
  if (name === enclosing(site, 'class')?.parts.name?.text) return true;
  const takesSelf =
    owner.childForFieldName('parameters')?.firstNamedChild?.type === 'self_parameter';
  if (takesSelf && name !== 'drop') return false;
  const body = owner.childForFieldName('body') ?? owner.lastNamedChild;
  return LIFECYCLE[`${owner.type} ${body?.type}`]?.test(name) ?? false;
}

/** `table[key] = value` after an early return of `table[key]` only saves the next call some time. */
function isMemo(target: string, before: string): boolean {
  const table = /^([^[]+)\[/.exec(target)?.[1];
  if (!table) return false;
  const returned = [...before.matchAll(/\breturn ([^\s;,}]+)/g)].map(([, value = '']) => value);
  return returned.some(
    (value) =>
      value === target ||
      [' = ', ' := ', ', ok := '].some((gives) =>
        [target, `${table}.get(`].some((lookup) => before.includes(value + gives + lookup)),
      ),
  );
}

function isIncidental(target: string, clears: boolean): boolean {
  const name = inWords(target.replace(/\[[^]*/, ''));
  if (BOOKKEEPING.test(target) || (CACHE.test(name) && !clears)) return true;
  return INCIDENTAL.test(name) && !limitsUser(inWords(/\w*$/.exec(target)![0]));
}

export function isTellingWrite(site: Site, text: string): boolean {
  const { node, parts } = site;
  const owner = parts.owner ?? functionRound(node);
  if (!owner || !parts.target || isLifecycle(site, owner)) return false;
  const target = parts.target.text;
  const targets = SEVERAL.test(parts.target.type)
    ? parts.target.namedChildren.filter(({ isExtra }) => !isExtra).map((one) => one.text)
    : [target];
  // What follows needs a variable among the targets.
  if (SEVERAL.test(parts.target.type) && !targets.every((one) => MEMBER.test(one))) return false;
  const clears = CLEARS.test(node.text);
  if (targets.every((one) => isIncidental(one, clears))) return false;
  // `constant` asks about a number, unless it is one that only tunes.
  if (/ = [\d._]+;?$/.test(node.text)) return false;
  // In `a.b = c = d`, what follows needs `c`.
  if (/^assignment/.test(parts.target.nextNamedSibling?.type ?? '')) return false;
  const from = Math.max(owner.startIndex, node.startIndex - LOOK_BACK);
  return clears || !isMemo(target, text.slice(from, node.startIndex));
}
