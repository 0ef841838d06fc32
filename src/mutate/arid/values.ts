// Literals whose exact value nothing relies on.
import { childrenOf, nextOf } from '../../languages/syntax.js';
import { enclosing, type Node, type Site } from '../../model/language.js';
import { operationAt } from '../operation.js';
import { spanOf } from '../spans.js';
import { callName, words } from './names.js';
import { headOf, nameOf, pairOf, type File, type Region } from './regions.js';

const COMPARES =
  /(^|[._])(compare(_(to\w*|ordinal|unsigned|versions?|strings?|ignore_case))?|r?cmp|comparator|comparer|compare_fn|(str|mem|wcs)(n|nat)?(case|i)?cmp|casecmp|strcoll)$/;

function isComparison(text: string, node: Node): boolean {
  const code = headOf(text, spanOf(node));
  if (/^\(?[^()]+ <=> [^()]+\)?$/.test(code)) return true;
  return code.endsWith(')') && COMPARES.test(words(callName(code)));
}

/** The zero in `compare(a, b) > 0`. A comparator promises only a sign. */
export function signRegions({ text, placed }: File): Region[] {
  const keyOf = (site: Site, name: string) => `${enclosing(site, 'function')?.node.id} ${name}`;
  const results = new Set(
    placed('binding')
      .filter(({ site }) => isComparison(text, site.node))
      .map(({ site }) => keyOf(site, nameOf(site))),
  );
  return placed('number').flatMap(({ start, end, site }): Region[] => {
    const test = text.slice(start, end) === '0' ? operationAt(site.node.parent) : undefined;
    if (!test || !/^([<>]=?|[=!]==?)$/.test(test.operator.type)) return [];
    const other = test.left.id === site.node.id ? test.right : test.left;
    const isSign =
      isComparison(text, other) || results.has(keyOf(site, headOf(text, spanOf(other))));
    return isSign ? [{ start, end, reason: 'sign' }] : [];
  });
}

const BLOCK_SIZE = /^(4096|8192|16384|32768|65536)$/;
const BUFFER = /(\.read\(|new (byte|char)\[|make\(\[\]byte, |ByteArray\(|chunk_?size ?[=:] ?)$/i;
/** A channel of `struct{}` counts, as a semaphore does. */
const CHANNEL = /make\(chan [\w.*]+, $/;

/** How much is read or queued at a time. A small size may be part of a format or a protocol. */
export function bufferRegions({ text, placed }: File): Region[] {
  return placed('number').flatMap(({ start, end }): Region[] => {
    const [size, lead] = [text.slice(start, end), text.slice(Math.max(0, start - 60), start)];
    const isBuffer =
      (BLOCK_SIZE.test(size) && BUFFER.test(lead)) || (Number(size) >= 10 && CHANNEL.test(lead));
    return isBuffer ? [{ start, end, reason: 'capacity' }] : [];
  });
}

const BLOCK =
  /^(block|statement_(block|list)|compound_statement|body_statement|then|else|else_clause)$/;
const BRANCHING = /^(if|if_statement|if_expression|elsif)$/;
const LITERAL = /^(-?[\d.]+|true|false|""|'')$/i;
/** How many statements ahead an overwriting is looked for, and how long each may be. */
const [REACH, LONGEST] = [4, 2000];

/** Whether every way through these statements sets `name` before anything could read it. */
function overwrites(statements: readonly Node[], name: string): boolean {
  const mentions = (code: string) => code.split(/[^\w$]+/).includes(name);
  for (const node of statements.slice(0, REACH)) {
    if (node.endIndex - node.startIndex > LONGEST) return false;
    const code = node.text;
    if (code.startsWith(`${name} = `)) return !mentions(code.slice(name.length));
    if (!mentions(code)) {
      // A call may read a variable that is not local, and a jump leaves with the first value.
      if (/\(|\b(break|continue|next|goto|return|raise|throw|yield|await)\b/.test(code)) break;
      continue;
    }
    if (BLOCK.test(node.type) || node.type === 'expression_statement')
      return overwrites(childrenOf(node), name);
    if (!BRANCHING.test(node.type)) return false;
    const then = node.childForFieldName('consequence') ?? node.childForFieldName('body');
    const others = node.childrenForFieldName('alternative').filter((each) => each.isNamed);
    const last = others.at(-1);
    if (!then || !last || /^(elif|else_if)_clause$/.test(last.type)) return false;
    if (mentions(code.slice(0, then.startIndex - node.startIndex))) return false;
    return [then, ...others].every((branch) =>
      overwrites(/^(elif|else_if)_clause$/.test(branch.type) ? childrenOf(branch) : [branch], name),
    );
  }
  return false;
}

/** An initial value that is always replaced before it is read. */
export function overwrittenRegions({ text, placed }: File): Region[] {
  return placed('binding').flatMap(({ start, end, site }): Region[] => {
    if (!LITERAL.test(headOf(text, { start, end }, 30)) || !/^\$?\w+$/.test(nameOf(site)))
      return [];
    let statement = pairOf(site);
    while (/declaration$|^expression_statement$/.test(statement.parent?.type ?? ''))
      statement = statement.parent!;
    if (!BLOCK.test(statement.parent?.type ?? '')) return [];
    const following: Node[] = [];
    for (let next = nextOf(statement); next && following.length < REACH; next = nextOf(next))
      following.push(next);
    return overwrites(following, nameOf(site)) ? [{ start, end, reason: 'unused' }] : [];
  });
}
