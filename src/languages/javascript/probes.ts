import { insert } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { ProbeSite } from '../../model/probe.js';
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

/** The trap of probe.cjs, for a function that was turned into text. It throws nothing to be caught. */
const INLINE_TRAP = [
  'function (host) {',
  'try { host = globalThis.process; host._kill(host.pid, 9); } catch (error) {}',
  'try { host = globalThis.constructor.constructor("return process")(); host._kill(host.pid, 9); } catch (error) {}',
  'for (;;); }()',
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
    const hasHelper = `typeof ${name} === "function"`;
    function before({ form, start }: ProbeSite, code: string): [string, string] {
      // One statement, with nothing to close, so it fits a body without braces.
      if (form === 'statement') return [`if (${code}); else `, ''];
      return form === 'opening' ? [`${code}; `, ''] : [`${bracketAt(start)}${code}, `, ')'];
    }
    return {
      // The compiler copies a constant enum's values to its users, who then never load the file.
      seesLoading: !/\bconst\s+enum\s/.test(text),
      placebo: (site) => before(site, '0'),
      silencers: [insert(top, SILENCERS)],
      define({ folder, loadKey }) {
        const where = folder === undefined ? 'null' : unicodeLiteral(folder);
        const code = helper.replace('FOLDER', () => where);
        return [
          ...(loadKey === undefined ? [] : [insert(body, `;${name}(${loadKey}); `)]),
          insert(text.length, `\n/* istanbul ignore next */\n${code}`),
        ];
      },
      wrap: (site, key) => before(site, `${hasHelper} && ${name}(${key})`),
      trap: (site) => before(site, `${hasHelper} ? ${name}(0) : ${INLINE_TRAP}`),
    };
  },
};
