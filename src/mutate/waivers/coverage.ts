// Code that a project has told its coverage tool not to expect any test to run.
import { markedBy, following, linesOf, lineWithBlock, nodeFrom } from './scope.js';
import { standsAlone, wholeFile, type Extent, type Marked, type Waiver } from './scope.js';

const branch =
  (field: string): Extent =>
  (file, comment) => {
    const part = nodeFrom(file, comment.endIndex)?.childForFieldName(field);
    return part ? linesOf(file, part) : undefined;
  };

const nextLines: Extent = (file, comment, [, count]) => {
  const { first, last } = linesOf(file, comment);
  if (count) return { first: last + 1, last: last + Number(count) };
  return standsAlone(file, comment) ? following(file, comment) : { first, last };
};

/** The first that matches counts. */
const COMMENTS: [RegExp, Extent][] = [
  [/pragma[:\s]?\s*no\s*cover\b/i, lineWithBlock],
  [/\b(?:istanbul|[cv]8) ignore file\b/, wholeFile],
  [/\b(?:istanbul|[cv]8) ignore if\b/, branch('consequence')],
  [/\b(?:istanbul|[cv]8) ignore else\b/, branch('alternative')],
  [/\bistanbul ignore next\b/, following],
  [/\b(?:[cv]8|node:coverage) ignore next(?: (\d+))?\b/, nextLines],
  [
    /@codeCoverageIgnore\b|\bcoverage[-:]ignore\b/,
    (file, comment) => (standsAlone(file, comment) ? following : lineWithBlock)(file, comment),
  ],
  [/\b(?:LCOV|GCOVR?|GRCOV)_EXCL_LINE\b/, linesOf],
];

const BLOCKS: [name: string, opens: RegExp, closes: RegExp][] = [
  ['ignore start', /\b(istanbul|[cv]8) ignore start\b/, /\b(istanbul|[cv]8) ignore (stop|end)\b/],
  ['node:coverage disable', /\bnode:coverage disable\b/, /\bnode:coverage enable\b/],
  [':nocov:', /:nocov:/, /:nocov:/],
  ['@codeCoverageIgnoreStart', /@codeCoverageIgnoreStart\b/, /@codeCoverageIgnoreEnd\b/],
  ['EXCL_START', /\b(LCOV|GCOVR?|GRCOV)_EXCL_START\b/, /\b(LCOV|GCOVR?|GRCOV)_EXCL_STOP\b/],
];

const ATTRIBUTES: [name: string, pattern: RegExp][] = [
  ['ExcludeFromCodeCoverage', /(?<=[[,.]\s?)ExcludeFromCodeCoverage\b/g],
  ['coverage(off)', /\bcoverage\(off\)|\bnot\(tarpaulin_include\)/g],
  ['CoverageIgnore', /@(\w+\.)*(CoverageIgnore|ExcludeFromJacocoGeneratedReport)\b/g],
];

export function coverageExclusions(file: Marked): Waiver[] {
  return markedBy(file, COMMENTS, BLOCKS, ATTRIBUTES);
}
