import type { Edit } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { ProbeSite } from '../../model/probe.js';
import type { Variant, Wrapping } from '../../model/switch.js';
import { holds, nodeAt, roundValue } from '../copies.js';
import { above } from '../syntax.js';
import { field } from './flow.js';
import { defineHelper, helperName, preceded, traitsIn, type Traits } from './probes.js';

/** A method's bytecode may take 64 KiB, and the compiler does not say which line overfilled it. */
const MOST_COPIED = 12_000;
const MAY_CAST = /[nN]ull|\b(is|as|throw|return|require\w*|check\w*|error)\b|!!|\?\./;
const DECLARATION = /_declaration$|^type_alias$/;

/** Only the last operand of a condition is a tail call, so a copy of one would fill the stack. */
function recursInTail(condition: Node): boolean {
  const owner = above(condition, /^function_declaration$/);
  const name = field(owner, 'name');
  if (!owner || !name) return false;
  const head = owner.text.slice(0, name.startIndex - owner.startIndex);
  return /\btailrec\b/.test(head) && condition.text.includes(name.text);
}

export const switches: Instrumentation['switches'] = {
  runtime: 'kotlin/switch.kt',
  writerFor(file) {
    const helper = helperName(file);
    const traitsOf = traitsIn(file.root);
    const copied = new Map<ProbeSite, number>();
    const inValues: Edit[] = [];
    let lastKey = 0;

    const on = ({ key }: Variant) => `${helper}.on(${key})`;
    const each = (variants: readonly Variant[], write: (variant: Variant) => string) =>
      variants.map(write).join('');
    const values = (variants: readonly Variant[]) =>
      each(variants, (one) => `if (${on(one)}) (${one.text}) else `);
    const declarationAt = (site: ProbeSite) => {
      const node = site.form === 'statement' ? nodeAt(file.root, site) : undefined;
      return node && DECLARATION.test(node.type) ? node : undefined;
    };

    function choice(
      { form }: ProbeSite,
      { tells, end }: Traits,
      all: readonly Variant[],
    ): Wrapping {
      if (form === 'value') return [`${values(all)}(`, ')'];
      if (form === 'body') return [each(all, (one) => `if (${on(one)}) ${one.text} else `), ''];
      if (form !== 'condition')
        return [`${each(all, (one) => `if (${on(one)}) { ${one.text}${end} else `)}{ `, end];
      // Casts pass through `&&` and `||`, but not through `if`.
      const [not, other, inner, outer] = tells ? ['', '!', '&&', '||'] : ['!', '', '||', '&&'];
      const chosen = each(all, (one) => `(${not}${on(one)} ${inner} (${one.text})) ${outer} `);
      return [`${chosen}(${each(all, (one) => `${other}${on(one)} ${inner} `)}(`, '))'];
    }

    return {
      define: (folder) => [...inValues, defineHelper(file, folder, lastKey + 1)],
      canSwitch(site, { edit }) {
        const size = site.end - site.start;
        copied.set(site, (copied.get(site) ?? 0) + size);
        if (copied.get(site)! > Math.max(MOST_COPIED, size)) return false;
        const node = nodeAt(file.root, site);
        if (!node || (site.form === 'condition' && recursInTail(node))) return false;
        const value = field(node, 'value');
        return !declarationAt(site) || (value !== undefined && holds(value, edit));
      },
      bearsOnLater: ({ operator, original, before }) =>
        /^(branch|logic|deletion)$/.test(operator) && MAY_CAST.test(original + before),
      wrap(site, siteKey, variants) {
        lastKey = Math.max(lastKey, siteKey, ...variants.map(({ key }) => key));
        const traits = traitsOf(site);
        const [before, after] = preceded(site, traits, `${helper}.hit(${siteKey})`);
        if (variants.length === 0) return [before, after];
        const value = field(declarationAt(site), 'value');
        if (value) {
          inValues.push(...roundValue(site, value, variants, values));
          return [before, after];
        }
        const [opening, closing] = choice(site, traits, variants);
        return [before + opening, closing + after];
      },
      // A key is here only if no code relies on what the condition casts on the other outcome.
      truth(whenTrue, whenFalse) {
        const ifTrue = whenTrue ? ` && !${helper}.differs(${whenTrue})` : '';
        return ['((', `)${ifTrue}${whenFalse ? ` || ${helper}.differs(${whenFalse})` : ''})`];
      },
    };
  },
};
