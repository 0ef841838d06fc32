import { insert } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import { WATCHED_OPERATORS } from '../../model/switch.js';
import { bytesLiteral, unicodeLiteral } from '../literals.js';
import { EXEC, GLOBALS } from './builtins.js';
import { lineBefore, opening, ownLine } from './opening.js';

/** What means something else in `eval`: pauses, bindings, inner scopes, mangled names and frames. */
const NEEDS_ITS_PLACE =
  /:=|\b(yield|await|lambda|for|super|locals|vars|dir|eval|exec|stacklevel|_getframe|currentframe|__class__)\b|\b__(?!\w*__\b)/;

/** Not in an f-string, which may not hold quotes, nor where a class hides a function's names. */
function admitsEval(root: Node, start: number): boolean {
  let scope: string | undefined;
  for (let node = root.descendantForIndex(start); node; node = node.parent) {
    if (node.type === 'interpolation') return false;
    if (node.type === 'function_definition' && scope === 'class_definition') return false;
    // Defaults and base classes belong to the scope round their definition.
    const isInBody = start >= (node.childForFieldName('body')?.startIndex ?? Infinity);
    if (isInBody && /^(function|class)_definition$/.test(node.type)) scope ??= node.type;
  }
  return true;
}

export const switches: Instrumentation['switches'] = {
  runtime: 'python/switch.py',
  writerFor({ root, text, id, runtime, veiled }) {
    // A class does not mangle such a name, and `import *` leaves it out.
    const board = `__bugbait_${id}__`;
    const { at, before, after } = opening(root, text);
    const isOn = (key: number) => `${key} in ${board}.on`;
    const veil = (variant: string, start: number) =>
      veiled && !NEEDS_ITS_PLACE.test(variant) && admitsEval(root, start)
        ? `${board}.eval(${board}.code(b${bytesLiteral(`(${variant})`)}))`
        : variant;
    return {
      define(folder, loadKey) {
        const code = unicodeLiteral(`${runtime}\ninstall(*given)`);
        const given = `(${GLOBALS}, "${board}", b${bytesLiteral(folder)})`;
        const statements = `${EXEC}(${code}, {"given": ${given}}); ${board}(${loadKey})`;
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
            (variant) => `(${veil(variant.text, start)}) if ${isOn(variant.key)} else `,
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
      operation(operator, alternatives) {
        const rows = alternatives.map(
          (one) => `(${one.key}, ${one.operator}, ${one.left ?? 'None'}, ${one.right ?? 'None'}),`,
        );
        return [
          `(${board}.left(${alternatives[0]?.key}, (`,
          `)) ${WATCHED_OPERATORS[operator]} ${board}.right((`,
          `), ${operator}, (${rows.join('')})))`,
        ];
      },
    };
  },
};
