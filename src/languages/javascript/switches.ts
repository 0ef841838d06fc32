import { insert } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { ProbeSite } from '../../model/probe.js';
import { unicodeLiteral } from '../literals.js';
import { layoutOf } from './layout.js';

const DECLARATION =
  /^(@|(const|let|var|using|await\s+using|(async\s+)?function|(abstract\s+)?class|enum|type|interface|declare)\b)/;

export const switches: Instrumentation['switches'] = {
  runtime: 'javascript/switch.cjs',
  loops: ['while_statement', 'do_statement', 'for_statement'],
  writerFor({ root, text, id, runtime }) {
    const name = `__bugbait_${id}`;
    const board = `${name}()`;
    const { body, bracketAt } = layoutOf(root, text);
    const declares = ({ form, start }: ProbeSite) =>
      form === 'opening' && DECLARATION.test(text.slice(start, start + 40));
    return {
      define(folder, loadKey) {
        const code = runtime
          .slice(runtime.indexOf('function HELPER'))
          .replaceAll('HELPER', name)
          .replace('FOLDER', () => unicodeLiteral(folder));
        return [
          insert(body, `;${board}.site(${loadKey}); `),
          insert(text.length, `\n/* istanbul ignore next */\n${code}`),
        ];
      },
      // A variant's declaration would not be seen after it, so only one that returns can stand in.
      canSwitch: (site, { operator }) => !declares(site) || operator === 'body',
      wrap(site, key, variants) {
        const { form, start } = site;
        const log = `${board}.site(${key})`;
        const branches = variants.map(
          (variant) => `if (${board}.on(${variant.key})) {${variant.text}}`,
        );
        if (declares(site)) return [`${log}; ${branches.join(' ')} `, ''];
        if (form !== 'expression') {
          // One statement, with nothing to close, so it fits a body without braces.
          return [`if (${log}); else ${branches.map((branch) => `${branch} else `).join('')}`, ''];
        }
        const choices = variants.map(
          (variant) => `${board}.on(${variant.key}) ? (${variant.text}) : `,
        );
        return [`${bracketAt(start)}${log}, ${choices.join('')}(`, '))'];
      },
      truth: (whenTrue, whenFalse) => [
        '((',
        `) ? ${board}.note(${whenTrue}, true) : ${board}.note(${whenFalse}, false))`,
      ],
      value: { none: 'undefined', wrap: (key) => [`${board}.value(${key}, (`, '))'] },
      operation(operator, alternatives, loop) {
        const rows = alternatives.flatMap((one) => [
          one.key,
          one.operator,
          one.left ?? 'null',
          one.right ?? 'null',
        ]);
        return [`${board}.compare((`, `), ${operator}, (`, `), ${loop}, [${rows.join(', ')}])`];
      },
      loop: (key) => ({
        entry: `if (${board}.enter(${key})); else `,
        condition: [`(${board}.turn(${key}), (`, '))'],
      }),
    };
  },
};
