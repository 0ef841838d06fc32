import { insert } from '../../model/edit.js';
import type { FileToProbe, Instrumentation } from '../../model/instrumentation.js';
import type { ProbeSite } from '../../model/probe.js';
import { WATCHED_OPERATORS, type SwitchWriter } from '../../model/switch.js';
import { unicodeLiteral } from '../literals.js';
import { helperText } from './helper.js';
import { layoutOf } from './layout.js';
import { veilable } from './switch-veil.js';

const DECLARATION =
  /^(@|(const|let|var|using|await\s+using|(async\s+)?function|(abstract\s+)?class|enum|type|interface|declare)\b)/;

/** `atHand` is an expression that gives the helper wherever the file's code runs. */
export function switchWriter(file: FileToProbe, atHand?: string): SwitchWriter {
  const { root, text, id, runtime, veiled } = file;
  const name = atHand ?? `__bugbait_${id}`;
  // A function that is turned into text and run elsewhere has no helper, and acts as the original.
  const hasHelper = `typeof ${name} === "function"`;
  const guard = atHand ? '' : `${hasHelper} && `;
  const call = (method: string, key: number) => `${guard}${name}().${method}(${key})`;
  const either = (method: string, parameters: string, result: string) =>
    atHand
      ? `${name}().${method}`
      : `(${hasHelper} ? ${name}().${method} : function (${parameters}) { return ${result}; })`;
  const canVeil = veiled ? veilable(root) : undefined;
  const spelled = (variant: string) =>
    veiled ? `eval(${unicodeLiteral(`(${variant})`)})` : `(${variant})`;
  const { body, bracketAt } = layoutOf(root, text);
  const declares = ({ form, start }: ProbeSite) =>
    form === 'opening' && DECLARATION.test(text.slice(start, start + 40));
  return {
    define(folder, loadKey) {
      const code = helperText(runtime, name, folder);
      return [
        // Where `eval` is forbidden, the unmutated run must fail, not each mutant.
        insert(body, `;${name}().bugbaitSite(${loadKey}); ${veiled ? 'eval(""); ' : ''}`),
        insert(text.length, `\n/* istanbul ignore next */\n${code}`),
      ];
    },
    canSwitch(site, mutant) {
      if (canVeil && site.form === 'expression') return canVeil(site, mutant);
      // A variant's declaration would not be seen after it, so only one that returns can stand in.
      return !declares(site) || mutant.operator === 'body';
    },
    wrap(site, key, variants) {
      const { form, start } = site;
      const log = call('bugbaitSite', key);
      const branches = variants.map(
        (variant) => `if (${call('on', variant.key)}) {${variant.text}}`,
      );
      if (declares(site)) return [`${log}; ${branches.join(' ')} `, ''];
      if (form !== 'expression') {
        // One statement, with nothing to close, so it fits a body without braces.
        return [`if (${log}); else ${branches.map((branch) => `${branch} else `).join('')}`, ''];
      }
      const choices = variants.map(
        (variant) => `${call('on', variant.key)} ? ${spelled(variant.text)} : `,
      );
      return [`${bracketAt(start)}${log}, ${choices.join('')}(`, '))'];
    },
    truth: (whenTrue, whenFalse) => [
      '((',
      `) ? (${call('note', whenTrue)}, true) : (${call('note', whenFalse)}, false))`,
    ],
    value: {
      none: 'undefined',
      wrap: (key) => [`${either('value', 'key, value', 'value')}(${key}, (`, '))'],
    },
    operation(operator, alternatives) {
      const rows = alternatives.flatMap((one) => [
        one.key,
        one.operator,
        one.left ?? 'null',
        one.right ?? 'null',
      ]);
      const compare = either('compare', 'a, operator, b', `a ${WATCHED_OPERATORS[operator]} b`);
      // The `!!` keeps a bracket from continuing a line that has no semicolon.
      const lead = /[<=>]/.test(WATCHED_OPERATORS[operator]!) ? '!!' : '';
      return [`${lead}${compare}((`, `), ${operator}, (`, `), [${rows.join(', ')}])`];
    },
  };
}

export const switches: Instrumentation['switches'] = {
  runtime: 'javascript/switch.cjs',
  sendsText: true,
  writerFor: switchWriter,
};
