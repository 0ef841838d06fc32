// Which nodes of a test file declare a test, in any of the grammars.
import type { Edit } from '../../model/edit.js';
import type { Node } from '../../model/language.js';

export interface Declared {
  /** Absent if it is computed. */
  name?: string;
  /** The name is a sentence in a string, and may hold placeholders. */
  isTitle: boolean;
  /** Keeps it from running, and the file compilable. Without one, it is cut out. */
  disabling?: Edit;
}

const FUNCTION = /^(function_(definition|declaration|item)|method(_declaration)?)$/;
const TEST_NAME = /^(test|Test|Example|Fuzz)/;
const TEST_MARK = /@(\w+\.)*(\w*Test\w*|test)\b|#\[[\w:\\]*[Tt]est|\[(Fact|Theory|Test\w*)\b/;
const CALL = /^(call|(function_)?call_expression)$/;
const TEST_CALLEE =
  /^[xf]?(it|test|specify|scenario)(\.(only|skip|todo|fails|failing|concurrent|sequential|serial|each|for|skipIf|runIf)\b[^]*)?$/;

/** What stands before a function as a sibling and belongs to it: Rust's attributes, PHP's docblock. */
export function marksBefore(node: Node): Node[] {
  const marks: Node[] = [];
  for (let at = node.previousNamedSibling; at; at = at.previousNamedSibling) {
    const isDocblock = at.type === 'comment' && /^\/\*\*[^]*@/.test(at.text);
    if (at.type !== 'attribute_item' && !isDocblock) break;
    marks.unshift(at);
  }
  return marks;
}

function asFunction(node: Node): Declared | undefined {
  const name = node.childForFieldName('name');
  if (!name) return undefined;
  const head = node.text.slice(0, name.startIndex - node.startIndex);
  const isMarked = TEST_MARK.test([...marksBefore(node).map(({ text }) => text), head].join());
  const title = name.text.replaceAll('`', '');
  if (isMarked) return { name: title, isTitle: false };
  const isByName = TEST_NAME.test(title) && title !== 'TestMain' && node.type !== 'function_item';
  // Go refuses the imports that cutting it out would leave unused.
  const disabling = { start: name.startIndex, end: name.endIndex, text: `off${node.startIndex}` };
  return isByName ? { name: title, isTitle: false, disabling } : undefined;
}

const calleeOf = (call: Node) =>
  call.childForFieldName('function') ?? call.childForFieldName('method');

/** The first argument of a call, if it is a string. */
export function titleOf(call: Node): string | undefined {
  const text = CALL.test(call.type)
    ? call.childForFieldName('arguments')?.firstNamedChild?.text
    : '';
  return /^(["'`])([^]*)\1$/.exec(text ?? '')?.[2]?.replace(/\\(["'`\\])/g, '$1');
}

function asCall(node: Node): Declared | undefined {
  const callee = calleeOf(node);
  const [, , modifiers = ''] = (callee && TEST_CALLEE.exec(callee.text)) ?? [];
  if (!callee || !TEST_CALLEE.test(callee.text) || node.childForFieldName('receiver'))
    return undefined;
  const hasBody =
    node.childForFieldName('block') ?? node.childForFieldName('arguments')?.namedChild(1);
  if (!hasBody) return undefined;
  // A file or a group with no test left is an error, and a skipped test is none.
  const table = /\.(each|for)\b[^]*/.exec(modifiers)?.[0] ?? '';
  const text = `${/^\w+/.exec(callee.text)![0].replace(/^[xf]/, '')}.skip${table}`;
  const disabling = { start: callee.startIndex, end: callee.endIndex, text };
  return {
    name: titleOf(node),
    isTitle: true,
    ...(node.type === 'call_expression' && { disabling }),
  };
}

/** `byName`: functions can be tests, as they cannot in JavaScript. */
export function declaredBy(node: Node, byName: boolean): Declared | undefined {
  if (FUNCTION.test(node.type)) return byName ? asFunction(node) : undefined;
  return CALL.test(node.type) ? asCall(node) : undefined;
}
