import type { Language, Spelling } from '../../model/language.js';
import { C_LIKE } from '../c-like.js';
import { aridCalls, aridQuery } from './arid.js';
import { branching } from './branching.js';
import { dropLink } from './links.js';
import { mend, misleading } from './mend.js';
import { instrumentation } from './probes.js';
import { query } from './query.js';
import { refuses } from './refusals.js';
import { emptyBody, emptyReturn } from './returns.js';

// An unused variable or import does not compile, so the code that a mutant turns off stays.
const spelling: Spelling = {
  ...C_LIKE,
  callees: [
    ['max', 'min'],
    ['Max', 'Min'],
  ],
  emptyReturn,
  omit: ({ node }) => `if false { ${node.text} }`,
  dropLink,
  patternIn: (node) => ({
    start: node.startIndex + 1,
    end: node.endIndex - 1,
    escaped: node.type === 'interpreted_string_literal',
    verbose: false,
    onlyTested: node.parent?.previousSibling?.text.startsWith('regexp.Match'),
  }),
  emptyString: ({ text }) => text[0]!.repeat(2),
  emptyBody,
};

export const go: Language = {
  name: 'go',
  dialects: [
    {
      extensions: ['.go'],
      grammar: 'go',
      query: query + aridQuery,
      spelling,
      mend,
      misleading,
      refuses,
    },
  ],
  instrumentation,
  branching,
  aridCalls,
  testFiles: /_test\.go$/,
  generatedFiles: /\.pb(\.gw)?\.go$|[._]gen\.go$|^zz_generated/,
  toolFiles: /^magefile\.go$/,
};
