// Cuts a file into functions and classes, whose order means nothing, and these into statements.
import * as kinds from './kinds.js';
import { BLOCK } from './kinds.js';
import type { Shape } from './shape.js';

/** A statement or a clause. Its head is all of it but the statements that it holds. */
export interface Statement {
  shape: Shape;
  /** The leaves of its head. */
  leaves: Shape[];
  /** Absent directly in the unit. */
  parent?: Statement;
  /** Which of the parent's blocks holds it: a call may be given several functions. */
  block: number;
}

export interface Unit {
  kind: 'file' | 'class' | 'function';
  path: string;
  name: string;
  /** With the names of the classes round it. */
  fullName: string;
  /** The definition itself: decorators, name and parameters. */
  head?: Statement;
  /** In order, at any depth, without those of the units inside. */
  statements: Statement[];
}

export const isClause = (shape: Shape): boolean => kinds.CLAUSES.has(shape.kind);

/** The children that belong to the same head. */
export const partsOf = (shape: Shape): Shape[] =>
  shape.children.filter((child) => child.kind !== BLOCK && !isClause(child));

export function leavesOf(shape: Shape, leaves: Shape[] = []): Shape[] {
  if (shape.text !== undefined) leaves.push(shape);
  for (const part of partsOf(shape)) leavesOf(part, leaves);
  return leaves;
}

export const allOf = ({ head, statements }: Unit): Statement[] =>
  head ? [head, ...statements] : statements;

const partAt = (shape: Shape, field: string) => shape.children.find((part) => part.field === field);

function nameOf(shape: Shape): string {
  const inner = partAt(shape, 'declarator');
  if (inner) return nameOf(inner);
  const isDefinition = kinds.FUNCTIONS.has(shape.kind) || shape.kind.endsWith('definition');
  const name = partAt(shape, 'name') ?? partAt(shape, 'property') ?? partAt(shape, 'type');
  const leaves = leavesOf(name ?? shape);
  return (name || !isDefinition ? leaves.map(({ text }) => text).join('') : '') || shape.kind;
}

function definitionIn(shape: Shape): Pick<Unit, 'kind' | 'name' | 'fullName'> | undefined {
  const value = partAt(shape, 'value');
  const isDefiner = kinds.DEFINERS.has(shape.kind);
  const isFunction =
    kinds.FUNCTIONS.has(shape.kind) || (isDefiner && kinds.FUNCTION_VALUES.has(value?.kind ?? ''));
  if (isFunction || kinds.CLASSES.has(shape.kind)) {
    const name = nameOf(shape);
    const receiver = partAt(shape, 'receiver');
    const owner = receiver ? `${leavesOf(receiver).at(-1)?.text}.` : '';
    return { kind: isFunction ? 'function' : 'class', name, fullName: owner + name };
  }
  const last = shape.children.at(-1);
  return isDefiner && last ? definitionIn(last) : undefined;
}

export function unitsOf(root: Shape, path: string): Unit[] {
  const file: Unit = { kind: 'file', path, name: '', fullName: '', statements: [] };
  const units = [file];
  function add(shape: Shape, unit: Unit, parent: Statement | undefined, block: number): void {
    const statement = { shape, leaves: leavesOf(shape), parent, block };
    // What is defined inside a function shares its variables, and stays a part of it.
    const definition = unit.kind === 'function' || parent ? undefined : definitionIn(shape);
    if (!definition) {
      unit.statements.push(statement);
      return search(shape, unit, statement);
    }
    const fullName = `${unit.fullName}.${definition.fullName}`;
    const inner = { ...definition, fullName, path, head: statement, statements: [] };
    units.push(inner);
    search(shape, inner);
  }
  function search(shape: Shape, unit: Unit, parent?: Statement, seen = { blocks: 0 }): void {
    if (shape.kind === BLOCK) seen.blocks += 1;
    for (const child of shape.children) {
      if (shape.kind === BLOCK || isClause(child)) add(child, unit, parent, seen.blocks);
      else search(child, unit, parent, seen);
    }
  }
  search(root, file);
  return units;
}
