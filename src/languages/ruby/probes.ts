import { insert } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import { bytesLiteral } from '../literals.js';

export const instrumentation: Instrumentation = {
  runtime: 'ruby/probe.rb',
  blocks: [],
  writerFor({ root, text, id, runtime }) {
    // A global is seen from every scope, even a BasicObject's, and reloading it warns of nothing.
    const name = `$bugbait_${id}`;
    // On the first statement's line, which is after the magic comments and before `__END__`.
    const first = root.namedChildren.find((node) => !node.isExtra);
    return {
      seesLoading: true,
      silencers: [],
      define({ folder, loadKey }) {
        const where = folder === undefined ? 'nil' : bytesLiteral(folder);
        const helper = `${name} = ::Kernel.eval(${bytesLiteral(runtime)}).call(${where}); `;
        const code = loadKey === undefined ? helper : `${helper}${name}[${loadKey}]; `;
        return [first ? insert(first.startIndex, code) : insert(text.length, `\n${code}`)];
      },
      placebo: ({ form }) => (form === 'statement' ? ['(); ', ''] : ['(nil || (', '))']),
      wrap: ({ form }, key) =>
        form === 'statement' ? [`${name}[${key}]; `, ''] : [`(${name}[${key}] || (`, '))'],
    };
  },
};
