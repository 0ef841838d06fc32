import { insert, type Edit, type Span } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { Variant } from '../../model/switch.js';
import { stringLiteral } from './literal.js';

const PLACE = /^(index|field|parenthesized|unary)_expression$/;

/** A branch would move or copy a place, of which a pattern may borrow or take only a part. */
function bindsPlace(declaration: Node, value: Node): boolean {
  const isWhole = declaration.childForFieldName('pattern')?.type === 'identifier';
  return !isWhole && PLACE.test(value.type);
}

export const switches: Instrumentation['switches'] = {
  runtime: 'rust/switch.rs',
  writerFor({ root, text, id, runtime }) {
    const helper = `bugbait_${id}`;
    const keys: number[] = [];
    const declarations = new Map(
      root.descendantsOfType('let_declaration').map((node) => [node.startIndex, node]),
    );
    const declarationAt = ({ start, end }: Span) =>
      declarations.get(start)?.endIndex === end ? declarations.get(start) : undefined;
    /** A `let` in a branch would bind nothing after it, so the branches go round its value. */
    const roundValues: Edit[] = [];
    const branches = (variants: readonly Variant[]) =>
      variants.map((one) => `if ${helper}::on(${one.key}) { ${one.text} } else `).join('');

    function switchValue(site: Span, value: Node, variants: readonly Variant[]): void {
      const values = variants.map((one) => ({
        key: one.key,
        text: one.text
          .slice(value.startIndex - site.start, one.text.length - (site.end - value.endIndex))
          .replaceAll('\r\n', '\n'),
      }));
      roundValues.push(
        insert(value.startIndex, `(${branches(values)}{ `),
        insert(value.endIndex, ' })'),
      );
    }

    return {
      define(folder, loadKey) {
        const first = keys.reduce((least, key) => Math.min(least, key), keys[0] ?? 0);
        const last = keys.reduce((most, key) => Math.max(most, key), first);
        const module = runtime
          .replace(/^\s*\/\/.*/gm, '')
          .replace(/\s+/g, ' ')
          .replace('HELPER', helper)
          .replace('FIRST_KEY', String(first))
          .replace('KEY_COUNT', String(last - first + 1))
          .replace('LOAD_KEY', String(loadKey))
          .replace('FOLDER', () => stringLiteral(folder));
        const imports = root
          .descendantsOfType('mod_item')
          .flatMap((node) => node.childForFieldName('body') ?? [])
          .map(({ endIndex }) =>
            insert(endIndex - 1, ` #[allow(unused_imports)] use super::${helper}; `),
          );
        // The comment on a last line may have no line break after it.
        return [...roundValues, ...imports, insert(text.length, `\n${module.trim()}\n`)];
      },
      canSwitch(site, { edit }) {
        const declaration = declarationAt(site);
        if (!declaration) return true;
        const value = declaration.childForFieldName('value');
        if (!value || bindsPlace(declaration, value)) return false;
        return value.startIndex <= edit.start && edit.end <= value.endIndex;
      },
      wrap(site, key, variants) {
        keys.push(key, ...variants.map((one) => one.key));
        const log = `${helper}::site(${key}); `;
        const value = declarationAt(site)?.childForFieldName('value');
        if (value && variants.length > 0) switchValue(site, value, variants);
        const [before, after] =
          value || variants.length === 0 ? [log, ''] : [`${log}${branches(variants)}{ `, ' }'];
        if (site.form === 'statement') return [before, after];
        return site.form === 'block'
          ? [`{ ${before}`, `${after} }`]
          : [`({ ${before}`, `${after} })`];
      },
      truth: (whenTrue, whenFalse) => [`${helper}::truth(${whenTrue}, ${whenFalse}, `, ')'],
    };
  },
};
