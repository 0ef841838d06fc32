import { contains, insert, type Edit } from '../../model/edit.js';
import { groupBy } from '../../model/group-by.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { ProbeSite } from '../../model/probe.js';
import type { Variant } from '../../model/switch.js';
import { childrenOf } from '../syntax.js';
import { binds } from './flow.js';
import { fitted, yieldingArms } from './probes.js';
import { helperClass, RUNTIME } from './switch-runtime.js';

const LITERAL = /_literal$|^(true|false)$/;

const holds = (node: Node, edit: Edit) =>
  contains({ start: node.startIndex, end: node.endIndex }, edit);

/** A declaration cannot go in a branch, so the value, or the array's element, is chosen instead. */
function valueRound(declaration: Node, edit: Edit): Node | undefined {
  const declarator = declaration.childrenForFieldName('declarator').find((one) => holds(one, edit));
  let value = declarator?.childForFieldName('value') ?? undefined;
  const [modifiers] = childrenOf(declaration);
  const isFinal = modifiers?.type === 'modifiers' && /\bfinal\b/.test(modifiers.text);
  // A compile-time constant.
  if (isFinal && LITERAL.test(value?.type ?? '')) return undefined;
  while (value?.type === 'array_initializer')
    value = childrenOf(value).find((element) => holds(element, edit));
  return value && holds(value, edit) ? value : undefined;
}

/** Whether later statements may use a pattern's variable, which a branch would keep to itself. */
function declaresPattern(statement: Node): boolean {
  const condition = statement.childForFieldName('condition');
  const hasElse = statement.childForFieldName('alternative') !== null;
  return binds(condition, false) || (hasElse && binds(condition, true));
}

export const switches: Instrumentation['switches'] = {
  runtime: RUNTIME,
  writerFor({ root, text, id, runtime }) {
    const helper = `Bugbait${id}`;
    const yielding = yieldingArms(root);
    const statementAt = ({ form, start, end }: ProbeSite) =>
      form === 'statement' ? root.descendantForIndex(start, end) : null;
    /** For each declaration, in the order of its variants. */
    const values = new Map<ProbeSite, Node[]>();
    const inValues: Edit[] = [];
    let lastKey = 0;

    const choices = (variants: readonly Variant[]) =>
      variants.map(({ key, text }) => `${helper}.on(${key}) ? (${text}) : `).join('');

    function chooseValues(site: ProbeSite, nodes: Node[], variants: readonly Variant[]): void {
      const type = statementAt(site)?.childForFieldName('type')?.text ?? '';
      // Only a constant is narrowed without a cast.
      const narrow = /^(byte|short|char)\b/.exec(type)?.[0];
      const placed = variants.map((variant, index) => ({ ...variant, node: nodes[index]! }));
      for (const own of groupBy(placed, ({ node }) => node.id).values()) {
        const { startIndex, endIndex, type: kind } = own[0]!.node;
        const cut = own.map(({ key, text }) => ({
          key,
          text: text.slice(startIndex - site.start, endIndex - site.end),
        }));
        const isScalar = !type.includes('[') || own[0]!.node.parent?.type === 'array_initializer';
        const cast =
          narrow && isScalar && /_literal$|^(un|bin)ary_/.test(kind) ? `(${narrow}) ` : '';
        inValues.push(insert(startIndex, `${cast}(${choices(cut)}(`), insert(endIndex, '))'));
      }
    }

    return {
      define: (folder) => [
        // Line breaks in these edits are given the file's own form again.
        ...inValues.map((edit) => ({ ...edit, text: edit.text.replaceAll('\r\n', '\n') })),
        insert(text.length, fitted(helperClass(runtime, helper, folder, lastKey + 1), root)),
      ],
      canSwitch(site, { edit }) {
        const statement = statementAt(site);
        if (!statement) return true;
        if (!statement.type.endsWith('_declaration')) return !declaresPattern(statement);
        const value = valueRound(statement, edit);
        if (value) values.set(site, [...(values.get(site) ?? []), value]);
        return value !== undefined;
      },
      wrap(site, siteKey, variants) {
        lastKey = Math.max(lastKey, siteKey, ...variants.map(({ key }) => key));
        const hit = `${helper}.hit(${siteKey})`;
        const { form, start } = site;
        if (form === 'condition') return [`((${hit} && false) || (${choices(variants)}(`, ')))'];
        if (form === 'value') return [`(${hit} ? null : ${choices(variants)}(`, '))'];
        const nodes = values.get(site);
        if (nodes) chooseValues(site, nodes, variants);
        if (form === 'statement' && (nodes || variants.length === 0)) return [`${hit}; `, ''];
        const lead = form === 'arm' && yielding.has(start) ? 'yield ' : '';
        const branches = variants.map(
          ({ key, text }) => `if (${helper}.on(${key})) { ${lead}${text} } else `,
        );
        return [`{ ${hit}; ${branches.join('')}{ ${lead}`, ' } }'];
      },
      // The constants let the compiler see what the condition assigns when true, and when false.
      truth: (whenTrue, whenFalse) => [
        '((',
        `) ? ${helper}.differs(${whenTrue}) || true : ${helper}.differs(${whenFalse}) && false)`,
      ],
    };
  },
};
