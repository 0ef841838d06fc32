// Lays out the arms of an earlier `if` as they are now, where each still runs in the same cases:
// `if ok: BODY` and `if not ok: return` before BODY are one thing.
import { groupBy } from '../../model/group-by.js';
import type { Key } from './keys.js';
import * as kinds from './kinds.js';
import { truthOf } from './respelling.js';
import { partsOf, type Statement, type Unit } from './units.js';

/** In one function. This keeps the cost linear. */
const MOST_TRIED = 16;

interface Arms {
  then: Statement[];
  /** Those of the `else`, or all that follow a `then` which leaves. */
  otherwise: Statement[];
  clause?: Statement;
  leaves: boolean;
}

const isElse = ({ shape }: Statement): boolean => shape.kind === 'else_clause';

/** Says when the first arm runs, or when it does not. */
function caseOf({ shape }: Statement, holds: boolean, key: Key): string | undefined {
  if (!kinds.IFS.has(shape.kind) && shape.kind !== 'unless') return undefined;
  const [condition, more] = partsOf(shape).filter(({ isToken }) => !isToken);
  return condition && !more
    ? truthOf(condition, holds === (shape.kind === 'unless'), key)
    : undefined;
}

/** Ruby's `raise` is a method, and Express's `next` is no keyword. */
const isExit = ({ leaves: [first] }: Statement) =>
  /^(return@?|continue|break|throw|raise)$/.test(first?.text ?? '') ||
  (first?.text === 'next' && !first.name);

function armsOf(branch: Statement, { statements }: Unit): Arms {
  const later = statements.slice(statements.indexOf(branch) + 1);
  const under = (parent?: Statement) => later.filter((one) => one.parent === parent);
  const clause = under(branch).find(isElse);
  const then = under(branch).filter((one) => one !== clause);
  const leaves = then.slice(-1).some(isExit);
  const rest = under(branch.parent).filter(
    ({ block, shape }) => leaves && block === branch.block && !kinds.CLAUSES.has(shape.kind),
  );
  return { then, otherwise: clause ? under(clause) : rest, clause, leaves };
}

/** Gives a statement of the unit with all that it holds. */
function wholesIn({ statements }: Unit): (one: Statement) => Statement[] {
  const inside = groupBy(statements, ({ parent }) => parent);
  const whole = (one: Statement): Statement[] => [one, ...(inside.get(one) ?? []).flatMap(whole)];
  return whole;
}

function keysOf({ then, otherwise }: Arms, unit: Unit, key: Key): [number[], number[]] {
  const whole = wholesIn(unit);
  const keys = (arm: Statement[]) => arm.flatMap(whole).map(({ shape }) => key(shape));
  return [keys(then), keys(otherwise)];
}

/** Whether more statements went to the other arm than stayed. If not, the condition was corrected. */
function areSwapped(old: [number[], number[]], now: [number[], number[]]): boolean {
  const [then, otherwise] = [new Set(now[0]), new Set(now[1])];
  const count = (arm: number[], known: Set<number>) => arm.filter((one) => known.has(one)).length;
  return (
    count(old[0], otherwise) + count(old[1], then) > count(old[0], then) + count(old[1], otherwise)
  );
}

/** Gives `branch` these arms in the layout of `model`. An arm that has no place there is gone. */
function layOut(unit: Unit, branch: Statement, arms: Arms, model: Arms): void {
  const whole = wholesIn(unit);
  const taken = new Set([...arms.then, ...arms.otherwise].flatMap(whole));
  const put = (arm: Statement[], parent: Statement | undefined, block = 1) =>
    arm.flatMap((one) => whole(Object.assign(one, { parent, block })));
  const laid = [branch, ...put(arms.then, branch, model.then[0]?.block)];
  if (model.clause) {
    const shape = { ...model.clause.shape, children: [] };
    const clause = { ...model.clause, shape, parent: branch };
    laid.push(clause, ...put(arms.otherwise, clause));
  } else if (model.leaves) laid.push(...put(arms.otherwise, branch.parent, branch.block));
  unit.statements = unit.statements.flatMap((one) =>
    one === branch ? laid : taken.has(one) || one === arms.clause ? [] : [one],
  );
}

export function replayBranches(old: Unit, now: Unit, key: Key): void {
  const withElse = new Set(
    [...old.statements, ...now.statements].filter(isElse).map((one) => one.parent),
  );
  const byCase = groupBy(now.statements, (one) => caseOf(one, true, key));
  // Each `if` that is as it was takes its twin first, and leaves the others to choose from the rest.
  const edited = old.statements.filter((branch) => {
    const own = caseOf(branch, true, key);
    const twins = own ? byCase.get(own) : undefined;
    const isKept = twins?.[0] && withElse.has(twins[0]) === withElse.has(branch);
    return own && !(isKept && twins.shift());
  });
  for (const branch of edited.slice(0, MOST_TRIED)) {
    const [same, opposite] = [true, false].map((holds) => byCase.get(caseOf(branch, holds, key)));
    const twin = same?.[0] ?? opposite?.[0];
    if (!twin || !old.statements.includes(branch)) continue;
    const [arms, model] = [armsOf(branch, old), armsOf(twin, now)];
    if (same?.shift()) {
      if ((arms.clause ? model : arms).leaves) layOut(old, branch, arms, model);
    } else if (areSwapped(keysOf(arms, old, key), keysOf(model, now, key))) {
      opposite!.shift();
      layOut(old, branch, { ...arms, then: arms.otherwise, otherwise: arms.then }, model);
      // From `if` to `unless` the condition reads the same, but is a new one.
      if (branch.shape.kind !== twin.shape.kind)
        branch.shape = { ...branch.shape, kind: twin.shape.kind, children: [] };
    }
  }
}
