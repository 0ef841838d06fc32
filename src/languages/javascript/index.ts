import { replace, type Language, type Spelling } from '../../model/language.js';
import { aridCalls, javascriptArid, typescriptArid } from './arid.js';
import { instrumentation } from './probes.js';
import { javascriptQuery, typescriptQuery } from './query.js';

/** The code that a mutant turns off stays in the text, so that its variables stay in use. */
function spell(constant: (value: boolean) => string, nothing: string): Spelling {
  return {
    booleans: ['true', 'false'],
    logic: [['&&', '||']],
    opposites: [
      ['==', '!='],
      ['===', '!=='],
    ],
    jumps: ['break', 'continue'],
    callees: [['max', 'min']],
    force: (condition, value) => `${constant(value)} ${value ? '||' : '&&'} (${condition})`,
    negate: (condition) => `!(${condition})`,
    emptyReturn: ({ node }) => ({
      shown: replace(node, 'undefined'),
      written: replace(node, `(${constant(true)}) ? ${nothing} : (${node.text})`),
    }),
    omit({ node, parts: { operand = node } }) {
      const rest = node.text.slice(operand.endIndex - node.startIndex);
      return `${constant(false)} && (${operand.text})${rest}`;
    },
  };
}

// TypeScript narrows no types in code behind a bare literal, and `undefined!` fits every type.
const typescript = {
  query: typescriptQuery + typescriptArid,
  spelling: spell((value) => `${value} as boolean`, 'undefined!'),
};

export const javascript: Language = {
  name: 'javascript',
  dialects: [
    {
      extensions: ['.js', '.jsx', '.mjs', '.cjs'],
      grammar: 'javascript',
      query: javascriptQuery + javascriptArid,
      spelling: spell(String, 'undefined'),
    },
    { extensions: ['.ts', '.mts', '.cts'], grammar: 'typescript', ...typescript },
    { extensions: ['.tsx'], grammar: 'tsx', ...typescript },
  ],
  instrumentation,
  aridCalls,
  testFiles:
    /(^tests?|^test-.*|[._-]test|[._]spec|\.(test-d|e2e|e2e-spec|cy|bench)|^setupTests)\.\w+$/,
  generatedFiles: /\.(min|bundle|gen)\.|\.d\.[cm]?ts$|_pb\./,
  toolFiles: /\.(config|conf|setup|workspace)\.|^(gulpfile|gruntfile)\./i,
};
