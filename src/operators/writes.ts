// Tells the writes to a field or an element that a test should notice from those that set things up.
import { enclosing, type Node, type Site } from '../model/language.js';

const FUNCTION =
  /^(function_(definition|declaration|expression|item)|(method|constructor)_(definition|declaration)|(singleton_)?method|generator_function\w*|(arrow|anonymous)_function|local_function_statement|func_literal|setter)$/;
/** Where an object gets its first values or gives up its last. */
const LIFECYCLE =
  /^(__(init|new|post_init|setstate|del)__|constructor|initialize|__(con|de)struct|[nN]ew([A-Z_]\w*)?|[dD]ispose|drop|\w+_(init|new|free|destroy)|(\w+::)*~\w+|(\w+::)*(?<type>\w+)::\k<type>)$/;
/** Words in a target that is a cache, looks, a measurement or a setting for speed. */
const INCIDENTAL =
  /(^|_)(cached?|caches|memoized|style|css|class_name|prototype|exports|logger|logging|debug|metrics|timeout)(_|$)/;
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
  const declared = enclosing(site, 'function');
  const name = (declared?.node.id === owner.id && declared.parts.name?.text) || '';
  return LIFECYCLE.test(name) || name === enclosing(site, 'class')?.parts.name?.text;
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

export function isTellingWrite(site: Site, text: string): boolean {
  const { node, parts } = site;
  const owner = functionRound(node);
  if (!owner || !parts.target || isLifecycle(site, owner)) return false;
  const target = parts.target.text;
  if (INCIDENTAL.test(inWords(target.replace(/\[[^]*/, ''))) || BOOKKEEPING.test(target))
    return false;
  // `constant` asks about a number, unless it is one that only tunes.
  if (/ = [\d._]+;?$/.test(node.text)) return false;
  // In `a.b = c = d`, what follows needs `c`.
  if (/^assignment/.test(parts.target.nextNamedSibling?.type ?? '')) return false;
  const from = Math.max(owner.startIndex, node.startIndex - LOOK_BACK);
  return !isMemo(target, text.slice(from, node.startIndex));
}
