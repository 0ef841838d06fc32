// Repeats an exact extraction or inlining on the earlier version of a function. The comparison that
// follows then judges the rest, such as whether the call stands where the code stood.
import { groupBy } from '../../model/group-by.js';
import { bind, callsIn, hasCall, reaches, receiverOf, shapesIn } from './calls.js';
import { variablesIn, writtenIn, type Call } from './calls.js';
import type { Key, Keys } from './keys.js';
import * as kinds from './kinds.js';
import { isLogical } from './respelling.js';
import type { Shape } from './shape.js';
import { allOf, leavesOf, partsOf, type Statement, type Unit } from './units.js';

/** In one function, for each kind of refactoring. This keeps the cost linear. */
const MOST_TRIED = 16;

/** A helper's body where it is written out: statements, then an expression in the next one. */
interface Copy {
  run: Statement[];
  result?: { shape: Shape; statement: Statement };
}

const isReturn = ({ kind, children: [first] }: Shape): boolean =>
  /^return(_statement|_expression)?$/.test(kind) ||
  (kind === 'expression_statement' && first?.kind === 'return_expression');
const namesOf = (unit: Unit) => new Set(variablesIn(allOf(unit)).map(({ text }) => text!));

/** Without the statement, `return` or list that only wraps it. */
function valueOf(shape: Shape): Shape {
  const parts = shape.children.filter(({ isToken }) => !isToken);
  const wraps = isReturn(shape) || /^(expression_statement|argument_list)$/.test(shape.kind);
  const isGoList = shape.kind === 'tuple' && parts[0]?.end === shape.end;
  return (wraps || isGoList) && parts.length === 1 ? valueOf(parts[0]!) : shape;
}

/** Whether a body does the same wherever it is written. */
function isPortable(helper: Unit, call: Call, caller: Unit, parameters: ReadonlySet<string>) {
  const shapes = allOf(helper).flatMap(({ shape }) => shapesIn(shape));
  if (shapes.some(({ kind, text }) => kinds.OWN_FRAME.test(kind === 'token' ? text! : kind)))
    return false;
  const [own, locals] = [writtenIn(helper.statements), writtenIn(allOf(caller))];
  const used = namesOf(caller);
  const isShared = (name: string) =>
    parameters.has(name) || name === receiverOf(helper) || /^(self|cls|\$this)$/.test(name);
  const clashes = ({ text }: Shape) =>
    !isShared(text!) && (own.has(text!) ? used : locals).has(text!);
  return reaches(call, helper) && !variablesIn(helper.statements).some(clashes);
}

function findCopy(helper: Unit, call: Call, host: Unit, [inner, outer]: [Key, Key]) {
  const last = helper.statements.at(-1);
  if (!last) return undefined;
  const isWhole = valueOf(call.statement.shape) === call.shape;
  const isTail = isWhole && isReturn(call.statement.shape);
  const isBare = isWhole && !isTail;
  const gives = isReturn(last.shape) || (!isBare && !/statement$/.test(last.shape.kind));
  const hasResult = gives && !last.parent;
  const body = hasResult ? helper.statements.slice(0, -1) : helper.statements;
  const returns = body.some(({ shape }) => shapesIn(shape).some(isReturn));
  if (hasResult ? returns && !isTail : returns || !isBare) return undefined;

  const places = new Map(body.map((one, index) => [one, index]));
  const { statements } = host;
  for (const [at, first] of statements.entries()) {
    const isSame = (one: Statement, index: number) => {
      const twin = statements[at + index];
      const { parent, block } = one.parent
        ? { parent: statements[at + places.get(one.parent)!], block: one.block }
        : first;
      const isInPlace = twin && twin.parent === parent && (!parent || twin.block === block);
      return isInPlace && outer(twin.shape) === inner(one.shape);
    };
    if (!body.every(isSame)) continue;
    const [run, next] = [statements.slice(at, at + body.length), statements[at + body.length]];
    if (next?.parent && run.includes(next.parent)) continue;
    if (!hasResult) return { run } as Copy;
    if (!next || next.parent !== first.parent || next.block !== first.block) continue;
    const wanted = inner(valueOf(last.shape));
    // Statements that ran once, whatever came next, must not come to depend on it.
    const seats = run.length > 0 ? evaluatedOnce(next.shape) : shapesIn(next.shape);
    const shape = seats.find((one) => outer(one) === wanted);
    if (shape) return { run, result: { shape, statement: next } } as Copy;
  }
  return undefined;
}

/** The parts of a statement's head that run exactly once whenever it does. */
function evaluatedOnce(shape: Shape): Shape[] {
  if (kinds.DEFERRING.test(shape.kind) || kinds.CHOICE.test(shape.kind)) return [shape];
  const parts = partsOf(shape);
  return [shape, ...(isLogical(shape) ? parts.slice(0, 1) : parts).flatMap(evaluatedOnce)];
}

/** Puts copies of `run` before `anchor`, and takes `dropped` out. */
function splice(unit: Unit, anchor: Statement, run: Statement[], dropped: Statement[]): void {
  const copies = new Map<Statement | undefined, Statement>();
  for (const one of run) {
    const parent = copies.get(one.parent);
    const place = parent ? { parent } : { parent: anchor.parent, block: anchor.block };
    copies.set(one, { ...one, ...place, shape: structuredClone(one.shape) });
  }
  const gone = new Set(dropped);
  unit.statements = unit.statements.flatMap((one) => [
    ...(one === anchor ? copies.values() : []),
    ...(gone.has(one) ? [] : [one]),
  ]);
}

function overwrite({ shape, statement }: NonNullable<Copy['result']>, model: Shape): void {
  const blank = { text: undefined, name: undefined, declares: undefined };
  Object.assign(shape, blank, structuredClone(model), { field: shape.field });
  statement.leaves = leavesOf(statement.shape);
}

/** By name, the functions that only one version has. */
export type Helpers = ReadonlyMap<string, Unit[]>;

/** Each call in `caller` whose helper's body is written out in `host`, as it is when asked. */
function* copiesOf(caller: Unit, host: Unit, helpers: Helpers, keys: Keys) {
  const calls = callsIn(caller.statements).filter(({ name }) => helpers.get(name)?.length === 1);
  for (const call of calls.slice(0, MOST_TRIED)) {
    const helper = helpers.get(call.name)![0]!;
    const aliases = bind(call, helper.head!.shape, helper.statements, keys());
    if (!aliases || !isPortable(helper, call, caller, new Set(aliases.keys()))) continue;
    const copy = findCopy(helper, call, host, [keys(undefined, aliases), keys()]);
    if (copy) yield { call, helper, ...copy };
  }
}

/** Gives the new helpers that hold nothing but code of `old`. */
export function replayExtractions(old: Unit, now: Unit, helpers: Helpers, keys: Keys): Unit[] {
  const extracted: Unit[] = [];
  for (const { call, helper, run, result } of copiesOf(now, old, helpers, keys)) {
    splice(old, run[0] ?? result!.statement, result ? [] : [call.statement], run);
    if (result) overwrite(result, call.shape);
    extracted.push(helper);
  }
  return extracted;
}

export function replayInlinings(old: Unit, now: Unit, helpers: Helpers, keys: Keys): void {
  for (const { call, run, result } of copiesOf(old, now, helpers, keys)) {
    splice(old, call.statement, run, result ? [] : [call.statement]);
    if (result) overwrite(call, result.shape);
  }
}

/** Of `name = value`, however the language declares it. */
function definitionIn({ shape }: Statement): { name: string; value: Shape } | undefined {
  if (!kinds.DEFINITION.test(shape.kind)) return undefined;
  const isSign = ({ isToken, text }: Shape) => isToken && /^:?=$/.test(text!);
  const [binding, other] = shapesIn(shape).filter(
    ({ kind, children }) => kind !== 'keyword_argument' && children.some(isSign),
  );
  if (!binding || other || binding.end < shape.end - 1) return undefined;
  const [target, , value] = binding.children.slice(binding.children.findIndex(isSign) - 1);
  const { name, text } = target ? valueOf(target) : shape;
  return name === 'variable' && value ? { name: text!, value: valueOf(value) } : undefined;
}

/** Each variable that `plain` lacks, because it has the value in the statement that follows. */
function* namedValues(named: Unit, plain: Unit, keys: Keys) {
  const known = namesOf(plain);
  const tried = named.statements.flatMap((definition, at) => {
    const [found, use] = [definitionIn(definition), named.statements[at + 1]];
    const isNext = use && use.parent === definition.parent && use.block === definition.block;
    return found && isNext && !known.has(found.name) ? [{ ...found, definition, use }] : [];
  });
  const key = keys();
  const twins = tried.length > 0 ? groupBy(plain.statements, ({ shape }) => key(shape)) : undefined;
  for (const { name, value, definition, use } of tried.slice(0, MOST_TRIED)) {
    const count = (shapes: Shape[]) =>
      shapes.filter((one) => one.name === 'variable' && one.text === name).length;
    const uses = count(variablesIn(named.statements)) - 1;
    if (count(evaluatedOnce(use.shape)) === 0 || (uses > 1 && hasCall(value))) continue;
    const twin = twins!.get(keys(undefined, new Map([[name, key(value)]]))(use.shape))?.shift();
    if (twin) yield { definition, use, twin };
  }
}

export function replayVariables(old: Unit, now: Unit, keys: Keys): void {
  // Elsewhere, other files may use the name.
  if (now.kind !== 'function') return;
  for (const { definition, use, twin } of [...namedValues(old, now, keys)]) {
    splice(old, use, [], [definition]);
    overwrite({ shape: use.shape, statement: use }, twin.shape);
  }
  for (const { definition, use, twin } of [...namedValues(now, old, keys)]) {
    splice(old, twin, [definition], []);
    overwrite({ shape: twin.shape, statement: twin }, use.shape);
  }
}
