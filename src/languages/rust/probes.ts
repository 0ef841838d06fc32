import { insert } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import { stringLiteral } from './literal.js';
import { switches } from './switches.js';

/**
 * An attribute overrides `-D warnings`, `[lints]` and `#![deny]` alike. Flags would do that too, but
 * rebuild every dependency. It goes on each item, since `include!` refuses an inner attribute.
 */
const ALLOW = `#[allow(${[
  'warnings',
  'arithmetic_overflow',
  'unconditional_panic',
  'unreachable_code',
  'unreachable_patterns',
  'unused_assignments',
  'unused_braces',
  'unused_comparisons',
  'unused_parens',
  'unused_variables',
].join(', ')})] `;

/** What must come before a file's first item. */
function isHeader(node: Node): boolean {
  if (node.isExtra) return !node.childForFieldName('outer');
  return node.type === 'inner_attribute_item' || node.type === 'shebang';
}

export const instrumentation: Instrumentation = {
  runtime: 'rust/probe.rs',
  blocks: [],
  switches,
  // Whether a file is built is decided elsewhere: by `#[cfg(…)] mod name;`, or by Cargo.
  isConditional: () => true,
  writerFor({ root, text, id, runtime }) {
    const name = `bugbait_${id}`;
    const macro = runtime.replace(/^\s*\/\/.*/gm, '').replace(/\s+/g, ' ');
    const top = root.namedChildren.find((node) => !isHeader(node))?.startIndex ?? text.length;
    const items = root
      .descendantsOfType(['function_item', 'const_item', 'static_item'])
      .map(({ startIndex }) => startIndex);
    return {
      seesLoading: false,
      silencers: items.map((start) => insert(start, ALLOW)),
      define({ folder }) {
        const helper = macro
          .replaceAll('HELPER', name)
          .replace('IS_TRAP', String(folder === undefined))
          .replace('FOLDER', () => stringLiteral(folder ?? ''));
        // The helper takes the attribute of an item at the very top, which then needs another.
        return [insert(top, helper.trimStart() + (items[0] === top ? ALLOW : ''))];
      },
      wrap({ form }, key) {
        const probe = `${name}!(${key}); `;
        if (form === 'statement') return [probe, ''];
        return form === 'block' ? [`{ ${probe}`, ' }'] : [`({ ${probe}`, ' })'];
      },
      placebo({ form }) {
        if (form === 'statement') return ['let _ = 0; ', ''];
        return form === 'block' ? ['{ let _ = 0; ', ' }'] : ['({ let _ = 0; ', ' })'];
      },
      // Code that is not built is still parsed, so a syntax error would not tell.
      breakBuild: ({ start, end }) =>
        start === 0 && end === text.length
          ? insert(end, '\ncompile_error!("built");\n')
          : insert(start, `#[${name}_is_built] `),
    };
  },
};
