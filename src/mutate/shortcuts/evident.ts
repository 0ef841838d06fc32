// Guards whose shape alone shows that no input tells the two ways apart.
import { childrenOf } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';
import type { Code } from '../../operators/operator.js';
import { headOf, LOOP } from './effects.js';
import { compact, emptySubjects, filledSubject, mentionOf } from './shapes.js';

/** Whether a condition holds for no elements only. A loop over `null` fails, or over one turns. */
export function asksIfEmpty(condition: string, { tree }: Node): boolean {
  if (/\?\.|\|\||\bor\b|null|None|undefined|nil\?|blank\?|[=<]=1|<2/i.test(condition)) return false;
  return (
    /len|size|count|empty|any|^not /i.test(condition) ||
    (tree.rootNode.type === 'source_file' && condition.endsWith('==nil'))
  );
}

/** A variable that starts as a literal or an empty collection. */
const DECLARES =
  /^(?:var \w+[^=]*|(?:(?:const|let|var) )?\w+:?=(?:[\w"'[\]{}.*]+|make\(.*\)|new \w+\(\)))$/;

function loopsOver(subject: string, statement: Node, code: Code): boolean {
  const name = mentionOf(subject).source;
  const node = statement.type === 'expression_statement' ? childrenOf(statement)[0]! : statement;
  if (!LOOP.test(node.type)) {
    const each = new RegExp(`^${name}\\.(forEach|each\\w*)\\b`);
    return each.test(node.text) && !/^\s*(end|\}\)?)\s*\./m.test(node.text);
  }
  if (childrenOf(node).some(({ type }) => type === 'else_clause')) return false;
  const over = String.raw`(\b(in|of|range) |:|^foreach\()&?(enumerate\()?${name}(\.\w+\(\))?( as |[):]*$)|<(len\(${name}\)|${name}\.(length|size\(\)));`;
  return new RegExp(over).test(compact(headOf(node, code)).replace(/\b(in|range)&/, '$1 '));
}

/** Whether all that follows is loops over the subject, and then the guard's own `value`. */
export function onlyLoopsOver(subject: string, rest: Node[], value: string, code: Code): boolean {
  if (value !== '' && !/^nil(,nil)?$/.test(value)) return false;
  const returns = new RegExp(`^return${value && value.replace('nil', ' \\w+')}$`);
  return rest.every((node) => {
    const text = compact(node.text).replace(/;$/, '');
    // Except in Python, a bare assignment may be to a variable outside the function.
    const declares =
      DECLARES.test(text) &&
      (/^(const|let|var) |^\w+:=/.test(text) || node.tree.rootNode.type === 'module');
    return declares || returns.test(text) || loopsOver(subject, node, code);
  });
}

const ADDS_ALL =
  /^[\w$@.]+\.(?:(?:extend(?:_from_slice)?|addAll|putAll|concat|AddRange)\(&?|push\(\.\.\.)([\w$@.]+)\)$|^([\w.]+)=append\(\2,([\w.]+)\.\.\.\)$/;
/** A test, and after `;` a step that does nothing where that test fails. */
const NEEDLESS = [
  /^([\w$.]+)(?:!==?(?:null|undefined))?;(?:window\.)?clear(?:Timeout|Interval)\(\1\)$/,
  /^([\w$.]+)\.(?:has|containsKey)(\([\w$.]+\));\1\.(?:delete|remove)\2$/,
];

/** Whether a branch of one step would do nothing, were it run when it is now skipped. */
export function guardsNothing(test: string, isUnless: boolean, step: Node, code: Code): boolean {
  const text = compact(step.text).replace(/;$/, '');
  if (!isUnless && NEEDLESS.some((pair) => pair.test(`${test};${text}`))) return true;
  const asked = isUnless ? test : test.replace(/^(\w+)!=nil$/, 'len($1)');
  const subject = isUnless ? emptySubjects(asked)?.[0] : filledSubject(asked);
  // A bare name may be `None`, and then the guard is needed.
  const asksSize =
    subject && asked !== subject && asksIfEmpty(asked.replace(mentionOf(subject), ''), step);
  if (!asksSize || (asked !== test && step.tree.rootNode.type !== 'source_file')) return false;
  const [, added, , appended] = ADDS_ALL.exec(text) ?? [];
  return (added ?? appended) === subject || loopsOver(subject, step, code);
}
