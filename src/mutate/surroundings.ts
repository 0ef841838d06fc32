// Where a mutant lies in the syntax. The grammars name these nodes alike, so one walk serves all.
import type { Span } from '../model/edit.js';
import type { Node } from '../model/language.js';
import type { Surroundings } from '../model/mutant.js';
import type { Candidate } from './candidates.js';
import { spanOf } from './spans.js';

const BLOCK =
  /^(\w*block|\w+_body|compound_statement|statement_list|body_statement|lambda_literal|\w*declaration_list|then|else|do|begin|ensure|\w+_case|switch_(default|section|block_statement_group)|(case|default)_statement)$/;
const BRACKETS = /^(parenthesized_\w+|condition_clause|let_chain)$/;
const OPERATION = /^(binary|unary|prefix_unary|comparison|parenthesized)/;
const COMPARES = /^([<>]=?|[=!]==?)$/;
const LEAVES = /^(return|raise|throw|continue|break|next|panic|goto)\b/;
const LOOP = /^(enhanced_)?(for|while)/;
const LATER_BRANCH = /^(elif|else_if)_clause$/;

const holdsStatements = (node: Node) => !node.parent || BLOCK.test(node.type);

export function statementRound(start: Node): Node {
  let node = start;
  while (node.parent && !holdsStatements(node.parent) && !node.type.endsWith('_statement')) {
    node = node.parent;
  }
  return node;
}

/** Statements at the top level, and a branch without braces, each stand alone. */
function blockRound(statement: Node): Node {
  const { parent } = statement;
  return parent?.parent && holdsStatements(parent) ? parent : statement;
}

/** The operator of the comparison whose threshold this candidate moves. */
function comparisonRound({ site }: Candidate): Node | undefined {
  if (site.role === 'comparison') return site.parts.operator;
  if (site.role !== 'number' && site.role !== 'arithmetic') return undefined;
  for (let node = site.node; node.parent && OPERATION.test(node.parent.type); node = node.parent) {
    const beside = [node.previousSibling, node.nextSibling];
    const operator = beside.find((one) => one && COMPARES.test(one.type));
    if (operator) return operator;
  }
  return undefined;
}

function leaves(branch: Node): boolean {
  let last: Node | undefined = branch;
  while (last && holdsStatements(last)) last = last.namedChildren.findLast((one) => !one.isExtra);
  return LEAVES.test(last?.text ?? '');
}

/** A statement with those that it guards. After an early exit, that is the rest of its block. */
export function governedBy(statement: Node): Span {
  const choice = statement.type === 'expression_statement' ? statement.firstNamedChild : statement;
  const taken = choice?.childForFieldName('consequence') ?? choice?.childForFieldName('body');
  const exits = taken && /^(if|unless)/.test(choice!.type) && leaves(taken);
  return { start: statement.startIndex, end: (exits ? blockRound(statement) : statement).endIndex };
}

function otherBranch(choice: Node, taken: Node): Span | undefined {
  const chain = LATER_BRANCH.test(choice.type) ? choice.parent! : choice;
  if (chain.childForFieldName('alternative') && chain.endIndex > taken.endIndex) {
    return { start: taken.endIndex, end: chain.endIndex };
  }
  // After an early exit, the rest of the block is the other branch.
  const statement = statementRound(chain);
  const rest = { start: statement.endIndex, end: blockRound(statement).endIndex };
  return rest.end > rest.start && leaves(taken) ? rest : undefined;
}

function branchesOf(condition: Node): Pick<Surroundings, 'whenTrue' | 'whenFalse'> {
  let choice = condition.parent;
  while (choice && BRACKETS.test(choice.type)) choice = choice.parent;
  if (!choice) return {};
  const taken = choice.childForFieldName('consequence') ?? choice.childForFieldName('body');
  if (!taken) {
    // Python's `a if condition else b` has no fields.
    if (choice.type !== 'conditional_expression') return {};
    return {
      whenTrue: { start: choice.startIndex, end: condition.startIndex },
      whenFalse: { start: condition.endIndex, end: choice.endIndex },
    };
  }
  const [first, second] = [spanOf(taken), otherBranch(choice, taken)];
  return choice.type.startsWith('unless')
    ? { whenTrue: second, whenFalse: first }
    : { whenTrue: first, whenFalse: second };
}

/** What a loop goes through decides whether its body runs at all. */
function bodyAfter(node: Node, statement: Node): Span | undefined {
  const loop = statement.type === 'expression_statement' ? statement.firstNamedChild : statement;
  const body = loop && LOOP.test(loop.type) ? loop.childForFieldName('body') : undefined;
  return body && node.endIndex <= body.startIndex ? spanOf(body) : undefined;
}

export function surroundingsOf(candidate: Candidate): Surroundings {
  const { site, shown } = candidate;
  const statement = statementRound(site.node);
  return {
    start: shown.start,
    end: shown.end,
    statement: statement.startIndex,
    block: blockRound(statement).startIndex,
    comparison: comparisonRound(candidate)?.startIndex,
    ...(site.role === 'condition'
      ? branchesOf(site.node)
      : { whenTrue: bodyAfter(site.node, statement) }),
  };
}
