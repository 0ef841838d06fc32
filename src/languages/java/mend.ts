import { between, isProse, mendBy } from '../mending.js';

const TYPE = String.raw`[\w$.]+(?:<${between('<>')}>)?`;
const RECORD = String.raw`${TYPE}\s*\(${between('()', 6)}\)`;
const UNNAMED = String.raw`(?:${RECORD}|${TYPE}(?:\[\])*\s+_)`;

export const mend = mendBy([
  [/\bimport\s+(module)\s+[\w$]/dg],
  // A record's pattern may have only simple names, and no pattern a modifier.
  [
    new RegExp(String.raw`\b(?:instanceof|case)\s+(${RECORD})`, 'dg'),
    (found, node) =>
      isProse(node) ? undefined : found.replaceAll('.', '_').replace(/\bfinal\b/g, '     '),
  ],
  [/\bcase\s+(final)\s/dg],
  // Several patterns in one label, which bind no names.
  [new RegExp(String.raw`\bcase\s+${UNNAMED}((?:\s*,\s*${UNNAMED})+)`, 'dg')],
  // After other statements this is read as a method's call, which the query knows by its name.
  [/\b(?=(?:super|this)\s*\()(?<!\{\s{0,200})(\w)/dg, '_'],
  [/(@[\w$.]+)\s*\.\.\./dg],
]);
