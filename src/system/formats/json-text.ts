// Edits JSON as text, so that every other byte stays. jsonc-parser's own `modify` reformats the
// neighbours of an edit, and its main entry, a UMD module, cannot be bundled.
import { parseTree, type Node } from 'jsonc-parser/lib/esm/main.js';

export type JsonPath = readonly (string | number)[];

const endOf = (node: Node) => node.offset + node.length;

/** Of two equal keys the last counts, as in `JSON.parse`. */
function nodeAt(text: string, path: JsonPath): Node {
  let node = parseTree(text);
  for (const step of path) {
    const children: Node[] = node?.children ?? [];
    node =
      typeof step === 'number'
        ? children[step]
        : children.filter((pair) => pair.children?.[0]?.value === step).at(-1)?.children?.[1];
  }
  if (!node) throw new Error(`The JSON has no ${path.join('.')}.`);
  return node;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

/** The file's line ending and step of indentation: both empty if it is all on one line. */
function styleOf(text: string): { newline: string; step: string } {
  if (/^\s*\{\s*"/.test(text) && !text.trim().includes('\n')) return { newline: '', step: '' };
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  return { newline, step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' };
}

function render(text: string, value: unknown, indent: string): string {
  const { newline, step } = styleOf(text);
  return JSON.stringify(value, null, step).replaceAll('\n', newline + indent);
}

export function replaceAt(text: string, path: JsonPath, value: unknown): string {
  const node = nodeAt(text, path);
  const rendered = render(text, value, indentAt(text, node.offset));
  return text.slice(0, node.offset) + rendered + text.slice(endOf(node));
}

/** Adds a last item to an array or, with `key`, to an object. */
export function appendAt(text: string, path: JsonPath, value: unknown, key?: string): string {
  const node = nodeAt(text, path);
  const { newline, step } = styleOf(text);
  const outer = indentAt(text, node.offset);
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const item = newline + outer + step + label + render(text, value, outer + step);
  const last = node.children?.at(-1);
  return last
    ? `${text.slice(0, endOf(last))},${item}${text.slice(endOf(last))}`
    : text.slice(0, node.offset + 1) + item + newline + outer + text.slice(endOf(node) - 1);
}

/** Removes an item from an array that has others. */
export function removeAt(text: string, path: JsonPath): string {
  const node = nodeAt(text, path);
  const items = node.parent?.children ?? [];
  const [before, after] = [-1, 1].map((side) => items[items.indexOf(node) + side]);
  return before
    ? text.slice(0, endOf(before)) + text.slice(endOf(node))
    : text.slice(0, node.offset) + text.slice(after?.offset ?? endOf(node));
}
