// A test file as its tests, its imports, and the rest, free of layout and comments.
import { dialectOf, languageOf } from '../../languages/index.js';
import type { Edit, Span } from '../../model/edit.js';
import { hash } from '../../model/hash.js';
import type { Node } from '../../model/language.js';
import type { Source } from '../../model/source.js';
import { grammarOf } from '../grammar.js';
import { whyTooDeep, whyTooLong } from '../limits.js';
import { declaredBy, marksBefore, titleOf, type Declared } from './declared.js';
import { directivesIn } from './directives.js';

export interface Shape extends Span {
  type: string;
  /** Equal for code that differs only in layout, quotes and comments. */
  digest: string;
  text: string;
  children: Shape[];
  /** The name that it declares. */
  declares?: string;
  /** Tests were taken out of it. */
  holdsTests: boolean;
}

export interface OutlinedTest extends Declared, Span {
  path: string;
  /** The classes, modules or groups round it. */
  scope: string[];
  /** Equal for one test on both sides of a change. */
  key: string;
  line: number;
  endLine: number;
  shape: Shape;
  disabling: Edit;
}

export interface Outline {
  tests: OutlinedTest[];
  /** The text of each. */
  imports: string[];
  rest: Shape;
}

const PUNCTUATION = /^[(){},;]$/;
const STRING = /^(string|(interpreted_)?string_literal)$/;
const IMPORT = /^(import(_\w+)?|(namespace_)?use_declaration|using_directive|preproc_include)$/;
const REQUIRE = /^((const|let|var) [^=]+= *require\([^()]*\)[.\w]*|require(_relative)? .*);?$/;
const WRAPPER = /^(expression_statement|decorated_definition)$/;

function nameDeclaredBy(node: Node | null): string | undefined {
  if (
    !node ||
    !/definition|declarat|_item$|_spec$|assignment$|^(method|class|export_statement|expression_statement)$/.test(
      node.type,
    )
  )
    return undefined;
  const field = (name: string) => node.childForFieldName(name);
  const own = field('name') ?? (node.type === 'assignment' ? field('left') : null);
  // C++ declares a test as `TEST(Group, Name)`.
  if (own || node.type === 'function_declarator') return (own ?? node).text;
  return nameDeclaredBy(field('definition') ?? field('declarator') ?? node.firstNamedChild);
}

function outlineOf({ path, text }: Source, root: Node): Outline {
  const byName = languageOf(path)?.name !== 'javascript';
  const outline: Omit<Outline, 'rest'> = { tests: [], imports: [] };

  function shape(node: Node, children: Shape[], holdsTests = false): Shape {
    const { type } = node;
    const own = text.slice(node.startIndex, node.endIndex);
    const leaf = STRING.test(type) ? own.replace(/\\?["']/g, '"') : own;
    const isLeaf = node.childCount === 0 || STRING.test(type);
    const digest = hash(isLeaf ? leaf : [type, ...children.map((one) => one.digest)].join());
    return {
      type,
      start: node.startIndex,
      end: node.endIndex,
      digest,
      text: own,
      children,
      declares: isLeaf ? undefined : nameDeclaredBy(node),
      holdsTests,
    };
  }

  function plain(node: Node, keepsComments = false): Shape[] {
    if (/comment$/.test(node.type)) {
      const read = keepsComments ? node.text : directivesIn(node.text);
      return read ? [{ ...shape(node, []), digest: hash(read) }] : [];
    }
    if (!node.isNamed && PUNCTUATION.test(node.type)) return [];
    const children = STRING.test(node.type)
      ? []
      : node.children.flatMap((one) => plain(one, keepsComments));
    return node.type === 'parenthesized_expression' ? children : [shape(node, children)];
  }

  function addTest(node: Node, declared: Declared, scope: string[], around: string): void {
    const nodes = [...marksBefore(node), node];
    const [start, end] = [nodes[0]!.startIndex, node.endIndex];
    // A Go example's comments are its assertions.
    const parts = nodes.flatMap((one) => plain(one, declared.name?.startsWith('Example')));
    outline.tests.push({
      ...declared,
      ...{ path, scope, start, end },
      key: `${around}\0${declared.name}`,
      line: nodes[0]!.startPosition.row + 1,
      endLine: node.endPosition.row + 1,
      shape: { ...shape(node, parts), type: 'test' },
      disabling: declared.disabling ?? { start, end, text: '' },
    });
  }

  const testIn = (node: Node) =>
    declaredBy((WRAPPER.test(node.type) && node.lastNamedChild) || node, byName);

  /** `around` also has the kinds of the nodes above, since an `if` or a loop can keep a test from running. */
  function rest(node: Node, scope: string[], around: string): Shape[] {
    if (node.childCount === 0 || /comment$|^string|^parenthesized/.test(node.type))
      return plain(node);
    const name = node.childForFieldName('name')?.text ?? titleOf(node);
    const [inner, inside] = [
      name ? [...scope, name] : scope,
      `${around}/${node.type} ${name ?? ''}`,
    ];
    const known = outline.tests.length;
    const tests = new Map(node.children.map((child) => [child, testIn(child)]));
    const marks = new Set(
      [...tests].flatMap(([child, test]) => (test ? marksBefore(child).map(({ id }) => id) : [])),
    );
    const children = [...tests].flatMap(([child, test]) => {
      const isImport =
        child.isNamed && (IMPORT.test(child.type) || (node === root && REQUIRE.test(child.text)));
      if (test) addTest(child, test, inner, inside);
      else if (isImport) outline.imports.push(child.text);
      return test || isImport || marks.has(child.id) ? [] : rest(child, inner, inside);
    });
    return [shape(node, children, outline.tests.length > known)];
  }

  return { rest: rest(root, [], '')[0] ?? shape(root, []), ...outline };
}

/** Nothing for a file that cannot be parsed. */
export async function outlineFor(source: Source): Promise<Outline | undefined> {
  const dialect = dialectOf(source.path);
  // A component among the tests is a fixture, and holds none.
  if (!dialect || dialect.embedding || whyTooLong(source.text)) return undefined;
  const grammar = await grammarOf(dialect);
  return grammar.withTree(source.text, (root) =>
    whyTooDeep(root) ? undefined : outlineOf(source, root),
  );
}
