import type { Instrumentation } from '../../model/instrumentation.js';
import { hasAny, nodeAt, spansLines } from '../copies.js';
import { perNode } from '../syntax.js';
import { probeWriter } from './probes.js';

/** A function may hold these only once, and a template's text is not always inside its statement. */
const UNCOPYABLE = ['named_label_statement', 'function_static_declaration', 'text_interpolation'];
const canCopy = perNode((node) => !hasAny(node, UNCOPYABLE) && !node.text.includes('?>'));

export const switches: Instrumentation['switches'] = {
  runtime: 'php/switch.php',
  writerFor(file) {
    const { root, text, id } = file;
    const name = `bugbait_${id}_switch`;
    const probes = probeWriter(file, name);
    const countsLines = /__LINE__/i.test(text);
    const isOn = (key: number) => `\\${name}_on(${key})`;
    return {
      define: (folder, loadKey) => probes.define({ folder, loadKey, keyLimit: Infinity }),
      canSwitch(site, { operator, original }) {
        if (site.form === 'body') return operator === 'body';
        const node = nodeAt(root, site);
        if (!node || probes.isEchoed(site) || !canCopy(node)) return false;
        // Without its only `yield`, a function would be no generator.
        return !/\byield\b/i.test(original) && !(countsLines && spansLines(node));
      },
      wrap(site, key, variants) {
        const [before, after] = probes.wrap(site, key);
        const branches = variants.map((one) => {
          if (site.form === 'expression') return `${isOn(one.key)} ? (${one.text}) : (`;
          // An emptied body is the original after a `return`.
          if (site.form === 'body')
            return `if (${isOn(one.key)}) ${one.text.slice(2, one.text.indexOf(';'))}; `;
          return `if (${isOn(one.key)}) { ${one.text}; } else `;
        });
        const closings = site.form === 'expression' ? ')'.repeat(variants.length) : '';
        return [before + branches.join(''), closings + after];
      },
    };
  },
};
