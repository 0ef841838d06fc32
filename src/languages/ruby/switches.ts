import type { Instrumentation } from '../../model/instrumentation.js';
import { hasAny, nodeAt, spansLines } from '../copies.js';
import { bytesLiteral } from '../literals.js';
import { perNode } from '../syntax.js';
import { newVariablesIn, rebinds } from './locals.js';
import { helperName, opening } from './probes.js';
import { EARLY_RETURN } from './returns.js';

/** A heredoc's text lies outside its statement, and patterns make variables. */
const UNCOPYABLE = [
  'heredoc_beginning',
  'heredoc_body',
  'case_match',
  'match_pattern',
  'test_pattern',
];
const NAMED_CAPTURE = /\(\?[<'][A-Za-z_]/;

const canCopy = perNode(
  (node) =>
    node.type !== 'body_statement' &&
    !hasAny(node, UNCOPYABLE) &&
    !(NAMED_CAPTURE.test(node.text) && node.text.includes('=~')) &&
    !rebinds(node),
);

export const switches: Instrumentation['switches'] = {
  runtime: 'ruby/switch.rb',
  writerFor({ root, text, id, runtime }) {
    const name = `${helperName(id)}_switch`;
    const countsLines = text.includes('__LINE__');
    const log = (key: number) => `${name}[:site][${key}]`;
    const isOn = (key: number) => `${name}[:on][${key}]`;
    return {
      define(folder, loadKey) {
        const helper = `::Kernel.eval(${bytesLiteral(runtime)}).call(${bytesLiteral(folder)})`;
        return [opening(root, text)(`${name} ||= ${helper}; ${log(loadKey)}; `)];
      },
      canSwitch(site, { operator, edit }) {
        if (operator === 'body') return site.start === edit.start;
        const node = nodeAt(root, site);
        if (!node || !canCopy(node) || (countsLines && spansLines(node))) return false;
        // The original would still make a variable whose assignment the mutant drops.
        const drops = !edit.text.includes(text.slice(edit.start, edit.end));
        return !(
          drops &&
          newVariablesIn(node).some(({ startIndex: at }) => edit.start <= at && at < edit.end)
        );
      },
      wrap({ form }, key, variants) {
        const exit = variants.find((one) => one.text.startsWith(EARLY_RETURN));
        const branches = variants
          .filter((one) => one !== exit)
          .map((one) => `if ${isOn(one.key)} then ${one.text}; els`)
          .join('');
        const before =
          (exit ? `return if ${isOn(exit.key)}; ` : '') + (branches && `${branches}e `);
        const after = branches && '; end';
        return form === 'statement'
          ? [`${log(key)}; ${before}`, after]
          : [`(${log(key)} || (${before}`, `${after}))`];
      },
    };
  },
};
