import { insert } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import { bytesLiteral, unicodeLiteral } from '../literals.js';
import { EXEC, GLOBALS } from './builtins.js';
import { opening, ownLine } from './opening.js';
import { switches } from './switches.js';

/** A shebang and a coding line count only at the very top. */
const FIXED_LINES = /^(?:(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*coding[:=].*\r?\n|#!.*\r?\n)/;

// Pyright has no switch for a whole file that leaves mypy's view of the file's types alone.
const PYRIGHT_RULES = `ArgumentType AssignmentType AttributeAccessIssue CallIssue GeneralTypeIssues
  IndexIssue OperatorIssue OptionalCall OptionalIterable OptionalMemberAccess OptionalOperand
  OptionalSubscript PossiblyUnboundVariable ReturnType UnusedExpression`.split(/\s+/);
const SILENCERS = [
  'mypy: ignore-errors',
  `pyright: basic, ${PYRIGHT_RULES.map((rule) => `report${rule}=false`).join(', ')}`,
  'ruff: noqa',
  // This rule objects to the line above, and has to be named.
  'ruff: noqa: PGH004',
  'flake8: noqa',
  'pylint: skip-file',
  'isort: skip_file',
];

export const instrumentation: Instrumentation = {
  runtime: 'python/probe.py',
  blocks: ['block'],
  switches,
  writerFor({ root, text, id, runtime }) {
    // A class does not mangle such a name, and `import *` leaves it out.
    const name = `__bugbait_${id}__`;
    const { at, before, after } = opening(root, text);
    const code = unicodeLiteral(`${runtime}\ninstall(*given)`);
    return {
      seesLoading: true,
      placebo({ form, end }) {
        // Nothing fits on the line before a compound statement, but it ends in a simple one.
        if (form === 'compound') return ['', text[end - 1] === ';' ? ' pass' : '; pass'];
        return form === 'statement' ? ['pass; ', ''] : ['(None or (', '))'];
      },
      silencers: [
        insert(FIXED_LINES.exec(text)?.[0].length ?? 0, '# fmt: off\n'),
        insert(text.length, `\n${SILENCERS.map((line) => `# ${line}\n`).join('')}`),
      ],
      define({ folder, loadKey }) {
        const where = folder === undefined ? 'None' : `b${bytesLiteral(folder)}`;
        const statements = [
          // Tells type checkers that `probe() or value` has the type of the value.
          `${name} = lambda key: None`,
          `${EXEC}(${code}, {"given": (${GLOBALS}, "${name}", ${where})})`,
          ...(loadKey === undefined ? [] : [`${name}(${loadKey})`]),
        ];
        return [insert(at, before + statements.join('; ') + after)];
      },
      wrap({ form, start }, key) {
        const call = `${name}(${key})`;
        if (form === 'compound') return [ownLine(call, text, start), ''];
        return form === 'statement' ? [`${call}; `, ''] : [`(${call} or (`, '))'];
      },
    };
  },
};
