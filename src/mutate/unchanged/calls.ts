// What a call passes for each parameter of its function.
import type { Aliases, Key } from './keys.js';
import * as kinds from './kinds.js';
import { homesOf } from './qualifiers.js';
import type { Shape } from './shape.js';
import { leavesOf, partsOf, type Statement, type Unit } from './units.js';

export interface Call {
  shape: Shape;
  statement: Statement;
  name: string;
  /** All before the arguments. */
  callee: Shape[];
  values: Shape[];
}

/** A shape, and all of its head. */
export function shapesIn(shape: Shape, shapes: Shape[] = []): Shape[] {
  shapes.push(shape);
  for (const part of partsOf(shape)) shapesIn(part, shapes);
  return shapes;
}

export const hasCall = (shape: Shape): boolean =>
  shapesIn(shape).some(({ kind }) => kinds.ARGUMENTS.has(kind));

export const variablesIn = (statements: Statement[]): Shape[] =>
  statements.flatMap(({ leaves }) => leaves.filter(({ name }) => name === 'variable'));

const lastLeaf = (shape: Shape): Shape =>
  shape.children.length > 0 ? lastLeaf(shape.children.at(-1)!) : shape;

export function callsIn(statements: Statement[]): Call[] {
  return statements.flatMap((statement) =>
    shapesIn(statement.shape).flatMap((shape) => {
      const [list, callee] = [shape.children.at(-1), shape.children.slice(0, -1)];
      if (!list || !kinds.ARGUMENTS.has(list.kind) || callee.length === 0) return [];
      const values = list.children.map((one) =>
        one.kind === 'argument' && one.children.length === 1 ? one.children[0]! : one,
      );
      return [{ shape, statement, callee, values, name: lastLeaf(callee.at(-1)!).text ?? '' }];
    }),
  );
}

/** The variables that these statements give a value. */
export function writtenIn(statements: Statement[]): Set<string> {
  const targets = statements
    .flatMap(({ shape }) => shapesIn(shape))
    .filter(({ kind }) => kinds.WRITES.test(kind))
    .flatMap(({ children }) => children.find(({ isToken }) => !isToken) ?? [])
    .flatMap((target) => (target.kind === 'tuple' ? target.children : [target]));
  const declared = variablesIn(statements).filter(({ declares }) => declares);
  return new Set([...targets, ...declared].flatMap(({ name, text }) => (name ? text! : [])));
}

/** Whether the call names this function, and no namesake on another object. */
export function reaches({ callee }: Call, helper: Unit): boolean {
  const path = callee.flatMap((part) => leavesOf(part)).filter(({ isToken }) => !isToken);
  const homes = ['self', 'this', '$this', 'cls', receiverOf(helper), ...homesOf(helper)];
  return path.length === 1 || (path.length === 2 && homes.includes(path[0]!.text));
}

export function receiverOf({ head }: Unit): string | undefined {
  const receiver = head?.shape.children.find(({ field }) => field === 'receiver');
  return receiver && leavesOf(receiver)[0]?.text;
}

/** Absent unless each parameter gets one argument, and keeps it. */
export function bind(
  call: Call,
  definition: Shape,
  body: Statement[],
  key: Key,
): Aliases | undefined {
  const list = shapesIn(definition).find(({ field }) => field === 'parameters');
  if (list && shapesIn(list).some(({ kind }) => /splat|pattern|variadic|spread/.test(kind))) return;
  const names = (list ? leavesOf(list) : [])
    .filter(({ declares, text }) => declares && !/^(self|cls)$/.test(text!))
    .map(({ text }) => text!);
  if (names.length !== call.values.length) return;
  const [written, uses] = [writtenIn(body), variablesIn(body)];
  const aliases = new Map<string, number>();
  for (const [index, given] of call.values.entries()) {
    const isNamed = given.kind === 'keyword_argument';
    const name = isNamed ? given.children[0]!.text! : names[index]!;
    const value = isNamed ? given.children.at(-1)! : given;
    if (!names.includes(name) || written.has(name)) return;
    // A call that was made twice is now made once.
    if (hasCall(value) && uses.filter(({ text }) => text === name).length !== 1) return;
    aliases.set(name, key(value));
  }
  return aliases;
}

/** More would not keep the cost linear. */
const MOST_NESTED = 8;

/** For the parameters of the functions that `now` has newly defined inside itself. */
export function nestedAliases(old: Unit, now: Unit, key: Key): Aliases {
  const nested = now.statements.filter(({ shape }) => kinds.FUNCTIONS.has(shape.kind));
  const aliases = new Map<string, number>();
  if (nested.length === 0) return aliases;
  const known = new Set(variablesIn(old.statements).map(({ text }) => text));
  const calls = callsIn(now.statements);
  for (const definition of nested.slice(0, MOST_NESTED)) {
    const name = definition.shape.children.find(({ field }) => field === 'name')?.text;
    const [call, other] = known.has(name) ? [] : calls.filter((one) => one.name === name);
    const { start, end } = definition.shape;
    const body = now.statements.filter(({ shape }) => start < shape.start && shape.start < end);
    const bound = call && !other ? bind(call, definition.shape, body, key) : undefined;
    for (const [parameter, value] of bound ?? [])
      if (!known.has(parameter)) aliases.set(parameter, value);
  }
  return aliases;
}
