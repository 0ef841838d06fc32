import { insert, type Edit } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import { unicodeLiteral } from '../literals.js';
import { childrenOf } from '../syntax.js';
import { isSwitchValue } from './flow.js';

/** Error Prone, PMD and Checkstyle know "all". javac wants its own warnings named. */
const WARNINGS = '"all", "divzero", "fallthrough", "finally"';

/** A declaration may have only one such annotation, so one that is there is extended. */
function silence(declaration: Node): Edit[] {
  const modifiers = childrenOf(declaration).find(({ type }) => type === 'modifiers');
  const own = childrenOf(modifiers).find((modifier) =>
    /(^|\.)SuppressWarnings$/.test(modifier.childForFieldName('name')?.text ?? ''),
  );
  const [argument] = childrenOf(own?.childForFieldName('arguments'));
  const value = argument?.childForFieldName('value') ?? argument;
  if (!value)
    return [insert(declaration.startIndex, `@java.lang.SuppressWarnings({${WARNINGS}}) `)];
  return value.type === 'element_value_array_initializer'
    ? [insert(value.startIndex + 1, `${WARNINGS}, `)]
    : [insert(value.startIndex, `{${WARNINGS}, `), insert(value.endIndex, '}')];
}

/** Where the expressions start that give a `switch` its value. */
export function yieldingArms(root: Node): Set<number> {
  const rules = root.descendantsOfType('switch_rule').filter(isSwitchValue);
  return new Set(rules.flatMap((rule) => childrenOf(rule).at(-1)?.startIndex ?? []));
}

/** A file with methods at its top is one class, so the helper is nested and needs no instance. */
export function fitted(helper: string, root: Node): string {
  const isCompact = childrenOf(root).some(({ type }) => type === 'method_declaration');
  return isCompact ? helper.replace(/^final class/m, 'static $&') : helper;
}

/** A field's value that is no constant can hold a probe, as a branch beside `null` takes its type. */
export const fieldSites = `
(field_declaration declarator: (variable_declarator
  value: [(method_invocation) (object_creation_expression)] @probe.value))
`;

export const instrumentation: Instrumentation = {
  runtime: 'java/Probe.java',
  blocks: [],
  writerFor({ root, text, id, runtime }) {
    const name = `Bugbait${id}`;
    const yielding = yieldingArms(root);
    return {
      // The compiler copies constants into other classes, so a class matters even if never loaded.
      seesLoading: false,
      silencers: childrenOf(root)
        .filter(({ type }) => /^(class|interface|enum|record)_declaration$/.test(type))
        .flatMap(silence),
      define({ folder = '', keyLimit }) {
        const helper = runtime
          .slice(runtime.indexOf('\n/**'))
          .replaceAll('HELPER', name)
          .replace('KEY_LIMIT', String(keyLimit))
          .replace('FOLDER', () => unicodeLiteral(folder));
        return [insert(text.length, fitted(helper, root))];
      },
      placebo({ form, start }) {
        if (form === 'statement') return ['{} ', ''];
        if (form === 'value') return ['(false ? null : (', '))'];
        if (form === 'condition') return ['(false || (', '))'];
        return [`{ {} ${form === 'arm' && yielding.has(start) ? 'yield ' : ''}`, ' }'];
      },
      wrap({ form, start }, key) {
        const hit = `${name}.hit(${key})`;
        if (form === 'statement') return [`${hit}; `, ''];
        if (form === 'value') return [`(${hit} ? null : (`, '))'];
        // The constant lets the compiler see that the condition always runs, and what it assigns.
        if (form === 'condition') return [`((${hit} && false) || (`, '))'];
        return [`{ ${hit}; ${form === 'arm' && yielding.has(start) ? 'yield ' : ''}`, ' }'];
      },
    };
  },
};
