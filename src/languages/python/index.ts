import { replace, type Language, type Spelling } from '../../model/language.js';
import { lineBreaksIn } from '../syntax.js';
import { aridCalls, aridQuery } from './arid.js';
import { branching } from './branching.js';
import { mend } from './mend.js';
import { instrumentation } from './probes.js';
import { query } from './query.js';
import { dropLink, emptyBody, emptyString, patternIn } from './spellings.js';

const spelling: Spelling = {
  booleans: ['True', 'False'],
  logic: [['and', 'or']],
  logicGivesOperand: true,
  opposites: [
    ['==', '!='],
    ['in', 'not in'],
    ['is', 'is not'],
  ],
  jumps: ['break', 'continue'],
  callees: [['max', 'min']],
  force: (condition, value) => `${value ? 'True or' : 'False and'} (${condition})`,
  negate: (condition) => `not (${condition})`,
  emptyReturn: ({ node }) => ({
    shown: replace(node, 'None'),
    written: replace(node, `None and (${node.text})`),
  }),
  omit({ node }) {
    // Only brackets carry a statement over empty lines to a `;` that may follow it.
    const breaks = lineBreaksIn(node.text);
    return breaks ? `(None${breaks})` : 'pass';
  },
  dropLink,
  patternIn,
  emptyString,
  emptyBody,
};

export const python: Language = {
  name: 'python',
  dialects: [
    { extensions: ['.py', '.pyw'], grammar: 'python', query: query + aridQuery, spelling, mend },
  ],
  instrumentation,
  branching,
  aridCalls,
  testFiles: /^(test_.*|.*_tests?|tests?|conftest)\.pyw?$/,
  generatedFiles: /_pb2(_grpc)?\./,
  packageFolders: /^(site-packages|venv)$/,
  toolFiles: /^(setup|noxfile|fabfile|manage|versioneer|hatch_build|gunicorn\.conf)\.py$/,
};
