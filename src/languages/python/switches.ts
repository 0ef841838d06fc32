import { insert } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import { bytesLiteral, unicodeLiteral } from '../literals.js';
import { lineBefore, opening, ownLine } from './opening.js';

export const switches: Instrumentation['switches'] = {
  runtime: 'python/switch.py',
  loops: ['while_statement'],
  writerFor({ root, text, id, runtime }) {
    // A class does not mangle such a name, and `import *` leaves it out.
    const board = `__bugbait_${id}__`;
    const { at, before, after } = opening(root, text);
    const isOn = (key: number) => `${key} in ${board}.on`;
    return {
      define(folder, loadKey) {
        const code = unicodeLiteral(`${runtime}\ninstall(*given)`);
        const given = `(globals(), "${board}", b${bytesLiteral(folder)})`;
        const statements = `exec(${code}, {"given": ${given}}); ${board}(${loadKey})`;
        // A line of its own, as the first statement may become a compound one.
        return [insert(at, before + statements + (after && '\n'))];
      },
      canSwitch({ form, start, end }, { operator }) {
        if (form !== 'statement') return form !== 'compound' || operator === 'body';
        // A statement becomes an `if`, which needs its line to itself.
        return lineBefore(text, start).trim() === '' && !/^[ \t]*;/.test(text.slice(end, end + 80));
      },
      wrap({ form, start }, key, variants) {
        const log = `${board}(${key})`;
        if (form === 'compound') {
          const exit = variants[0] ? `if ${log} or ${isOn(variants[0].key)}: return` : log;
          return [ownLine(exit, text, start), ''];
        }
        if (form !== 'statement') {
          const choices = variants.map(
            (variant) => `(${variant.text}) if ${isOn(variant.key)} else `,
          );
          return [`(${log} or (${choices.join('')}(`, ')))'];
        }
        const [first] = variants;
        if (!first) return [`${log}; `, ''];
        // A lone deletion fits the statement's own line.
        if (variants.length === 1 && /^(pass|\(None\s*\))$/.test(first.text))
          return [`if ${log} or not ${isOn(first.key)}: `, ''];
        const branches = variants.map(
          (variant, index) =>
            `if ${index === 0 ? `${log} or ` : ''}${isOn(variant.key)}: ${variant.text}`,
        );
        return [`${[...branches, 'se: '].join(`\n${lineBefore(text, start)}el`)}`, ''];
      },
      // This form asks the condition for its truth once, as the original does.
      truth: (whenTrue, whenFalse) => [
        `(${board}.note(${whenTrue}, True) if (`,
        `) else ${board}.note(${whenFalse}, False))`,
      ],
      value: { none: 'None', wrap: (key) => [`${board}.value(${key}, (`, '))'] },
      operation(operator, alternatives, loop) {
        const rows = alternatives.map(
          (one) => `(${one.key}, ${one.operator}, ${one.left ?? 'None'}, ${one.right ?? 'None'}),`,
        );
        return [`${board}.compare((`, `), ${operator}, (`, `), ${loop}, (${rows.join('')}))`];
      },
      loop: (key, start) => ({
        entry: `${board}.enter(${key})\n${lineBefore(text, start)}`,
        condition: [`(${board}.turn(${key}) or (`, '))'],
      }),
    };
  },
};
