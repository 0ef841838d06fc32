import { insert, type Instrumentation, type Node } from '../../model/language.js';
import { unicodeLiteral } from '../literals.js';

// ESLint reports a directive that silences nothing, so one comment gives it something to silence.
const SILENCERS = [
  '/* eslint-disable */',
  '/* eslint no-warning-comments: [2, { terms: ["bugbait"] }] */ /* bugbait */',
  '/* biome-ignore-all lint: bugbait */',
  '// @ts-nocheck\n',
].join(' ');

const isDirective = (node: Node) =>
  node.type === 'expression_statement' && node.firstChild?.type === 'string';

/** The start of a statement, or of the comment that gives it types. Pragmas must stay first. */
function startOf(statement: Node): number {
  const comment = statement.previousSibling;
  const documents =
    comment?.type === 'comment' &&
    comment.text.startsWith('/**') &&
    !/@(jsx|flow)/.test(comment.text);
  return (documents ? comment : statement).startIndex;
}

export const instrumentation: Instrumentation = {
  runtime: 'javascript/probe.cjs',
  blocks: ['statement_block', 'class_body'],
  writerFor({ root, text, id, runtime }) {
    const name = `__bugbait_${id}`;
    const statements = root.namedChildren.filter(
      ({ type }) => type !== 'comment' && type !== 'hash_bang_line',
    );
    const first = statements.find((node) => !isDirective(node));
    const top = statements[0] ? startOf(statements[0]) : text.length;
    const body = first ? startOf(first) : text.length;
    const statementStarts = new Set(
      root.descendantsOfType('expression_statement').map((node) => node.startIndex),
    );
    const helper = runtime.slice(runtime.indexOf('function HELPER')).replaceAll('HELPER', name);
    // A function that is turned into text and run elsewhere has no helper.
    const call = (key: number) => `typeof ${name} === "function" && ${name}(${key})`;
    return {
      // The compiler copies a constant enum's values to its users, who then never load the file.
      seesLoading: !/\bconst\s+enum\s/.test(text),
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
        // A bracket at a statement's start would continue a line that has no semicolon.
        return [`${statementStarts.has(start) ? 'void 0, ' : ''}(${call(key)}, `, ')'];
      },
    };
  },
};
