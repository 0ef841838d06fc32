import { insert, type Instrumentation } from '../../model/language.js';
import { unicodeLiteral } from '../literals.js';
import { layoutOf } from './layout.js';

export const switches: Instrumentation['switches'] = {
  runtime: 'javascript/switch.cjs',
  loops: ['while_statement', 'do_statement', 'for_statement'],
  writerFor({ root, text, id, runtime }) {
    const name = `__bugbait_${id}`;
    const board = `${name}()`;
    const { body, bracketAt } = layoutOf(root, text);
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
      canSwitch: () => true,
      wrap({ form, start }, key, variants) {
        const log = `${board}.site(${key})`;
        const branches = variants.map(
          (variant) => `if (${board}.on(${variant.key})) {${variant.text}}`,
        );
        // The variant of a function's first statement returns at once.
        if (form === 'opening') return [`${log}; ${branches.join(' ')} `, ''];
        if (form === 'statement') {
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
      value: (key) => [`${board}.value(${key}, (`, '))'],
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
