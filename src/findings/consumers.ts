// Survivors that are about the same variable, which one test of that variable would catch.
import { isGap } from '../model/outcome.js';
import { groupsOf } from '../model/group-by.js';
import { rootOf } from './causes.js';
import { type Placed } from './placed.js';

const ASSIGNS = /^\s*(?:[\w<>]+ )*\$?(\w+)(?:: [\w<>[\]]+)? (?:[-+:]?=) /;
const VALUES = ['constant', 'arithmetic', 'swap', 'logic', 'comparison'];
const CONSUMES = ['branch', 'logic', 'comparison', 'return'];

const namesIn = (code: string) => new Set(code.match(/\w+/g));

/** The survivor that alone reads a variable. `readers` are the lines that read it, last first. */
function consumerOf(name: string, readers: Placed[][]): Placed | undefined {
  const [first, last] = [readers.at(-1), readers[0]?.[0]];
  if (!first || !last) return undefined;
  const isAlone =
    readers.length === 1 || first.some(({ whenTrue }) => whenTrue && last.start < whenTrue.end);
  const reads = ({ row }: Placed) =>
    row.operator === 'comparison'
      ? row.before.startsWith(` ${name}`, row.endColumn - 1)
      : namesIn(row.original).has(name) && (row.operator !== 'return' || row.original === name);
  return first.find(
    (one) =>
      isAlone && one.row.status === 'missed' && CONSUMES.includes(one.row.operator) && reads(one),
  );
}

/** Links a value to the condition or `return` that alone reads it, and `a?.b` to `a?.c`. */
export function linkByVariable(placed: readonly Placed[], links: Map<Placed, Placed>): void {
  function link(gap: Placed, cause?: Placed) {
    if (cause && !links.has(gap) && rootOf(links, cause) !== gap) links.set(gap, cause);
  }
  const inFunctions = placed.filter(({ row }) => row.function !== '');
  for (const own of groupsOf(inFunctions, ({ row }) => row.function)) {
    const readers = new Map<string, Placed[][]>();
    for (const line of groupsOf(own, ({ row }) => row.line).reverse()) {
      const { before } = line[0].row;
      const assigned = ASSIGNS.exec(before)?.[1];
      const consumer = assigned ? consumerOf(assigned, readers.get(assigned) ?? []) : undefined;
      for (const one of line)
        if (isGap(one.row) && VALUES.includes(one.row.operator)) link(one, consumer);
      for (const name of namesIn(before)) {
        if (!readers.has(name)) readers.set(name, []);
        if (name !== assigned) readers.get(name)!.push(line);
      }
    }

    const optional = own.filter(({ row }) => row.status === 'missed' && /^[?&]/.test(row.original));
    const receiverOf = ({ row }: Placed) =>
      /^(\?\.?|\?->|&\.)$/.test(row.original)
        ? /(?<![\w.?>$])[\w$][\w.$]*$/.exec(row.before.slice(0, row.column - 1).slice(-200))?.[0]
        : undefined;
    for (const [first, ...rest] of groupsOf(optional.filter(receiverOf), receiverOf))
      for (const one of rest) link(one, first);
  }
}
