import { insert } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import { unicodeLiteral } from '../literals.js';
import { layoutOf } from './layout.js';
import { switches } from './switches.js';

// ESLint reports a directive that silences nothing, so one comment gives it something to silence.
const SILENCERS = [
  '/* eslint-disable */',
  '/* eslint no-warning-comments: [2, { terms: ["bugbait"] }] */ /* bugbait */',
  '/* biome-ignore-all lint: bugbait */',
  '// @ts-nocheck\n',
].join(' ');

export const instrumentation: Instrumentation = {
  runtime: 'javascript/probe.cjs',
  blocks: ['statement_block', 'class_body'],
  switches,
  writerFor({ root, text, id, runtime }) {
    const name = `__bugbait_${id}`;
    const { top, body, bracketAt } = layoutOf(root, text);
    const helper = runtime.slice(runtime.indexOf('function HELPER')).replaceAll('HELPER', name);
    // A function that is turned into text and run elsewhere has no helper.
    const call = (key: number) => `typeof ${name} === "function" && ${name}(${key})`;
    return {
      // The compiler copies a constant enum's values to its users, who then never load the file.
      seesLoading: !/\bconst\s+enum\s/.test(text),
      placebo({ form, start }) {
        if (form === 'statement') return ['if (0); else ', ''];
        return form === 'opening' ? ['0; ', ''] : [`${bracketAt(start)}0, `, ')'];
      },
      silencers: [insert(top, SILENCERS)],
      define({ folder, loadKey }) {
        const where = folder === undefined ? 'null' : unicodeLiteral(folder);
        const code = helper.replace('FOLDER', () => where);
        return [
          ...(loadKey === undefined ? [] : [insert(body, `;${name}(${loadKey}); `)]),
          insert(text.length, `\n/* istanbul ignore next */\n${code}`),
        ];
      },
      wrap({ form, start }, key) {
        // One statement, with nothing to close, so it fits a body without braces.
        if (form === 'statement') return [`if (${call(key)}); else `, ''];
        if (form === 'opening') return [`${call(key)}; `, ''];
        return [`${bracketAt(start)}${call(key)}, `, ')'];
      },
    };
  },
};
