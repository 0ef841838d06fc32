import { insert } from '../../model/edit.js';
import type { FileToProbe, Instrumentation, ProbeWriter } from '../../model/instrumentation.js';
import type { ProbeSite } from '../../model/probe.js';
import { helperText } from './helper.js';
import { layoutOf } from './layout.js';
import { switches } from './switches.js';

// ESLint reports a directive that silences nothing, so one comment gives it something to silence.
export const SILENCERS = [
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

/** `atHand` is an expression that gives the helper wherever the file's code runs. */
export function probeWriter(
  { root, text, id, runtime }: FileToProbe,
  atHand?: string,
): ProbeWriter {
  const name = atHand ?? `__bugbait_${id}`;
  const { top, body, bracketAt } = layoutOf(root, text);
  // A function that is turned into text and run elsewhere has no helper.
  const hasHelper = `typeof ${name} === "function"`;
  const guard = atHand ? '' : `${hasHelper} && `;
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
    define: ({ folder, loadKey }) => [
      ...(loadKey === undefined ? [] : [insert(body, `;${name}(${loadKey}); `)]),
      insert(text.length, `\n/* istanbul ignore next */\n${helperText(runtime, name, folder)}`),
    ],
    wrap: (site, key) => before(site, `${guard}${name}(${key})`),
    trap: (site) => before(site, `${hasHelper} ? ${name}(0) : ${INLINE_TRAP}`),
  };
}

export const instrumentation: Instrumentation = {
  runtime: 'javascript/probe.cjs',
  blocks: ['statement_block', 'class_body'],
  switches,
  writerFor: probeWriter,
};
