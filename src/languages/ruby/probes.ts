import { insert, type Edit } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import { bytesLiteral } from '../literals.js';

/** A global is seen from every scope, even a BasicObject's, and reloading it warns of nothing. */
export const helperName = (id: string): string => `$bugbait_${id}`;

/** On the first statement's line, which is after the magic comments and before `__END__`. */
export function opening(root: Node, text: string): (code: string) => Edit {
  const at = root.namedChildren.find((node) => !node.isExtra)?.startIndex;
  return (code) => (at === undefined ? insert(text.length, `\n${code}`) : insert(at, code));
}

export const instrumentation: Instrumentation = {
  runtime: 'ruby/probe.rb',
  blocks: [],
  writerFor({ root, text, id, runtime }) {
    const name = helperName(id);
    const place = opening(root, text);
    return {
      seesLoading: true,
      silencers: [],
      define({ folder, loadKey }) {
        const where = folder === undefined ? 'nil' : bytesLiteral(folder);
        const helper = `${name} = ::Kernel.eval(${bytesLiteral(runtime)}).call(${where}); `;
        const code = loadKey === undefined ? helper : `${helper}${name}[${loadKey}]; `;
        return [place(code)];
      },
      placebo: ({ form }) => (form === 'statement' ? ['(); ', ''] : ['(nil || (', '))']),
      wrap: ({ form }, key) =>
        form === 'statement' ? [`${name}[${key}]; `, ''] : [`(${name}[${key}] || (`, '))'],
    };
  },
};
