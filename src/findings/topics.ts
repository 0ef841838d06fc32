// What a gap is about, when no other survivor explains it. The gaps of one topic are one finding.
import { countBefore } from '../model/edit.js';
import { groupBy, groupsOf } from '../model/group-by.js';
import { rootOf } from './causes.js';
import { forcedTo, type Placed } from './placed.js';

/** Its rows are all those of that code, whatever became of them, so a catch does not change them. */
export interface Topic {
  name: string;
  rows: readonly Placed[];
}

/** Statements further apart than this many lines are not one piece of code. */
const NEAR = 10;

const isEffect = ({ row }: Placed) => row.operator === 'deletion' || row.operator === 'return';
const isOperand = ({ row }: Placed) => row.operator === 'logic' && forcedTo(row) !== undefined;
const swapsLogic = ({ row }: Placed) =>
  row.operator === 'logic' && /^(and|or|&&|\|\|)$/i.test(row.original);

/** Cuts rows into runs, and gives each row its run. */
function runs(name: string, lists: Placed[][]): Map<Placed, Topic> {
  const topics = new Map<Placed, Topic>();
  for (const list of lists) {
    let run = { name, rows: [] as Placed[] };
    let endLine = Infinity;
    for (const one of list) {
      if (one.row.line - endLine > NEAR) run = { name, rows: [] };
      endLine = run.rows.length > 0 ? Math.max(endLine, one.row.endLine) : one.row.endLine;
      run.rows.push(one);
      topics.set(one, run);
    }
  }
  return topics;
}

function shared(name: string, placed: Placed[], keyOf: (one: Placed) => unknown) {
  const groups = [...groupBy(placed, keyOf)];
  return new Map(groups.map(([key, rows]): [unknown, Topic] => [key, { name, rows }]));
}

/** `free` are the survivors that no other explains. */
export function survivorTopics(placed: Placed[], free: Placed[]): Map<Placed, Topic> {
  const inside = ({ start, end }: { start: number; end: number }) =>
    placed.slice(countBefore(placed, start), countBefore(placed, end));
  const comparisons = shared('boundary', placed, (one) => one.comparison);
  const statements = shared('value', placed, (one) => one.statement);
  const blocks = runs(
    'effect',
    groupsOf(placed, (one) => one.block),
  );
  const unreturned = new Set(
    free.filter(({ row }) => row.operator === 'return').map((one) => blocks.get(one)),
  );
  const operands = groupBy(free.filter(isOperand), (one) => one.statement);

  function topicOf(one: Placed): Topic {
    const { operator } = one.row;
    if (operator === 'branch') {
      return { name: operator, rows: [one, one.whenTrue ?? []].flat().flatMap(inside) };
    }
    if (operator === 'guard' || operator === 'logic') return { name: operator, rows: [one] };
    if (one.comparison !== undefined) return comparisons.get(one.comparison)!;
    // Where nothing checks what a block returns, nothing checks the values that lead to it.
    const block = blocks.get(one)!;
    return isEffect(one) || unreturned.has(block) ? block : statements.get(one.statement)!;
  }
  const topics = new Map(free.map((one) => [one, topicOf(one)]));
  for (const one of free.filter(swapsLogic)) {
    const [operand] = operands.get(one.statement) ?? [];
    if (operand) topics.set(one, topics.get(operand)!);
  }
  return topics;
}

const isWithin = (inner: string, outer: string) => `${inner}.`.startsWith(`${outer}.`);

function stretchesOf(placed: Placed[], free: ReadonlySet<Placed>): Placed[][] {
  const found: Placed[][] = [];
  let open: Placed[] | undefined;
  for (const one of placed) {
    const { row } = one;
    const last = open?.at(-1)?.row;
    if (!free.has(one)) {
      if (row.status !== 'ignored' && last && row.line > last.endLine) open = undefined;
      continue;
    }
    const owner = open?.[0]?.row.function;
    const continues = owner
      ? isWithin(row.function, owner) || isWithin(owner, row.function)
      : last && row.function === '' && row.line - last.endLine <= NEAR;
    if (!open || !continues) found.push((open = []));
    open.push(one);
  }
  return found;
}

/** Links each function that no test runs to the first gap that would call it. */
function helpersOf(placed: Placed[], stretches: Placed[][]): Map<Placed, Placed> {
  const ran = new Set(
    placed
      .filter(({ row }) => row.status !== 'unreached' && row.status !== 'ignored')
      .map(({ row }) => row.function),
  );
  const idle = groupBy(
    stretches.map(([first]) => first!).filter(({ row }) => !ran.has(row.function)),
    ({ row }) => row.function.split('.').at(-1),
  );
  const callers = new Map<Placed, Placed>();
  const lines = groupsOf(placed, ({ row }) => (row.status === 'unreached' ? row.line : 0));
  for (const [caller] of lines.filter(([{ row }]) => row.status === 'unreached')) {
    for (const [, name, call] of caller.row.before.matchAll(/(\w+)(\(?)/g)) {
      const [helper, namesake] = (call && idle.get(name)) || [];
      if (!helper || namesake || callers.has(helper)) continue;
      if (helper.row.function !== caller.row.function) callers.set(helper, caller);
    }
  }
  return callers;
}

/** `free` are the unreached rows that no survivor explains. Adds to `links`. */
export function unreachedTopics(
  placed: Placed[],
  free: Placed[],
  links: Map<Placed, Placed>,
): Map<Placed, Topic> {
  if (free.some(({ row }) => row.status === 'unreached' && row.reason === 'file-not-loaded')) {
    const file = { name: 'file', rows: placed };
    return new Map(free.map((one) => [one, file]));
  }
  const stretches = stretchesOf(placed, new Set(free));
  for (const [first, ...rest] of stretches) for (const one of rest) links.set(one, first!);
  for (const [helper, caller] of helpersOf(placed, stretches)) {
    if (rootOf(links, caller) !== helper) links.set(helper, caller);
  }
  return new Map(stretches.map((rows) => [rows[0]!, { name: 'unreached', rows }]));
}
