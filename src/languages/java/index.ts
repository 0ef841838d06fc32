import { replace, type Language, type Spelling } from '../../model/language.js';
import { C_LIKE } from '../c-like.js';
import { isField } from '../fields.js';
import { branching } from './branching.js';
import { mend } from './mend.js';
import { fieldSites, instrumentation } from './probes.js';
import { query } from './query.js';
import { refuses } from './refusals.js';
import { emptyBody, emptyReturn } from './returns.js';
import { switches } from './switches.js';

// Code that a mutant turns off stays behind an `if`, which Java never calls unreachable. A `catch`
// of a checked exception that only this code throws then still compiles.
const spelling: Spelling = {
  ...C_LIKE,
  callees: [
    ['max', 'min'],
    ['anyMatch', 'allMatch'],
  ],
  ranges: [['range', 'rangeClosed']],
  emptyReturn,
  emptyBody,
  omit: ({ node }) => `{ if (false) ${node.text} }`,
  isField,
  patternIn: ({ text, startIndex, endIndex }) =>
    text.startsWith('"""')
      ? undefined
      : { start: startIndex + 1, end: endIndex - 1, escaped: true },
  emptyString: ({ text }) => (text.startsWith('"""') ? undefined : '""'),
  dropFallback: ({ node, parts: { left } }) =>
    left && { shown: replace(node, left.text), written: replace(node, `(${left.text})`) },
};

export const java: Language = {
  name: 'java',
  dialects: [
    { extensions: ['.java'], grammar: 'java', query: query + fieldSites, spelling, mend, refuses },
  ],
  instrumentation: { ...instrumentation, switches },
  branching,
  aridCalls: {
    logging:
      /^System\.(out|err)\.(print(ln|f)?|format|flush)$|\.printStackTrace$|^MDC\.|^Log\.[deivw]$|(^|\.)(log|logger|LOG|LOGGER)\.(fine[rs]?t?|severe|config|entering|exiting|throwing|at[A-Z]\w*|is\w+)\b/,
    timing: /\.parkNanos$|\.set\w*Timeout$/,
    capacity: /\.ensureCapacity$/,
  },
  testFiles: /(Tests?|TestCase|[a-z\d]IT|ITCase)\.java$/,
  generatedFiles: /^(package|module)-info\.java$|(OuterClass|Grpc|_)\.java$/,
  toolFiles: /^MavenWrapperDownloader\.java$/,
};
