import { insert, type Edit } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { Mutant } from '../../model/mutant.js';
import type { ProbeSite } from '../../model/probe.js';
import type { Variant, Wrapping } from '../../model/switch.js';
import { canReassign, operandSwitch, type OperandSwitch } from './declarations.js';
import { embed, packageClause } from './embed.js';

/** How a mutant of a statement is switched. `prefix`: it only adds code in front. */
type Way = 'prefix' | 'branch' | 'reassign' | OperandSwitch;

function wayFor(root: Node, site: ProbeSite, mutant: Mutant): Way | undefined {
  if (mutant.operator === 'body' && mutant.edit.end === site.start) return 'prefix';
  const statement = root.descendantForIndex(site.start, site.end);
  if (!statement) return undefined;
  if (statement.type.endsWith('_declaration'))
    return canReassign(statement) ? 'reassign' : operandSwitch(statement, mutant);
  // A function cannot have a label twice.
  return statement.descendantsOfType('labeled_statement').length > 0 ? undefined : 'branch';
}

/** Where several end together, the innermost closes first. A product lies outside its factor. */
function nested(operands: { node: Node; texts: Wrapping }[]): Edit[] {
  const isProduct = ({ texts }: { texts: Wrapping }) => Number(texts[1].startsWith(')*'));
  const innerFirst = operands.toSorted(
    (a, b) => a.node.text.length - b.node.text.length || isProduct(a) - isProduct(b),
  );
  return [
    ...innerFirst.map(({ node, texts }) => insert(node.endIndex, texts[1])),
    ...innerFirst.map(({ node, texts }) => insert(node.startIndex, texts[0])).reverse(),
  ];
}

export const switches: Instrumentation['switches'] = {
  runtime: 'go/switch.go',
  writerFor({ root, text, id, runtime }) {
    // Short, as the compiler's errors have no column far into a line.
    const helper = `_b${id}`;
    const isOn = (key: number) => `${helper}_on(${key}) != 0`;
    /** For each site, in the order of its variants. */
    const ways = new Map<ProbeSite, Way[]>();
    const operands: { node: Node; texts: Wrapping }[] = [];
    const counters: Edit[] = [];
    let lastKey = 0;

    /** A loop whose header is switched is one site, so each of its turns counts as a hit. */
    function counting(site: ProbeSite, variants: readonly Variant[]): readonly Variant[] {
      const loop = root.descendantForIndex(site.start, site.end);
      const body = loop?.type === 'for_statement' && loop.childForFieldName('body');
      if (!body || !variants.some(({ text }) => text.endsWith(body.text))) return variants;
      const count = ` ${helper}_count();`;
      counters.push(insert(body.startIndex + 1, count));
      const rest = body.text.slice(1);
      return variants.map(({ key, text }) => ({
        key,
        text: text.endsWith(body.text) ? text.slice(0, -rest.length) + count + rest : text,
      }));
    }

    return {
      define: (folder, loadKey) => [
        ...counters,
        ...nested(operands),
        ...embed({ clause: packageClause(root), text, runtime }, helper, {
          folder,
          loadKey,
          keyLimit: Math.max(lastKey, loadKey) + 1,
        }),
      ],
      canSwitch(site, mutant) {
        if (site.form !== 'statement') return true;
        const way = wayFor(root, site, mutant);
        if (way) ways.set(site, [...(ways.get(site) ?? []), way]);
        return way !== undefined;
      },
      wrap(site, siteKey, variants) {
        lastKey = Math.max(lastKey, siteKey, ...variants.map(({ key }) => key));
        const log = `${helper}(${siteKey})`;
        if (site.form !== 'statement') {
          const choices = variants.map(
            ({ key, text }) => `${isOn(key)} && (${text}) || ${helper}_on(${key}) == 0 && (`,
          );
          return [`(${log} == 0 && (${choices.join('')}`, ')'.repeat(variants.length + 2)];
        }
        let [before, branches, after] = [`${log}; `, '', ''];
        for (const [index, { key, text }] of counting(site, variants).entries()) {
          const way = ways.get(site)![index]!;
          const when = (code: string) => `if ${isOn(key)} { ${code} }`;
          // Cut from the variant as it came, which ends with the site's own text.
          const prefix = variants[index]!.text.slice(0, site.start - site.end);
          if (way === 'prefix') before += `${when(prefix)}; `;
          else if (way === 'branch') branches += `${when(text)} else `;
          else if (way === 'reassign') after += `; ${when(text.replace(':=', '='))}`;
          else operands.push({ node: way.node, texts: way.around(helper, key) });
        }
        // With its `else`, an `if` is a terminating statement wherever its branches are.
        return branches ? [`${before}${branches}{ `, ' }'] : [before, after];
      },
      truth: (whenTrue, whenFalse) => [
        '((',
        `) && ${helper}_d(${whenTrue}) == 0 || ${helper}_d(${whenFalse}) != 0)`,
      ],
    };
  },
};
