import type { Embedding } from '../model/embedding.js';
import type { MutantFacts } from '../model/mutant.js';
import { spaced, type Candidate } from './candidates.js';
import { pieceRound } from './embedded.js';
import { functionName } from './identity.js';
import type { Lines } from './lines.js';
import { surroundingsOf } from './surroundings.js';

const withPlainBreaks = (text: string) => text.replaceAll('\r\n', '\n');

/** What people are told about a candidate. */
export function describe(
  candidate: Candidate,
  text: string,
  lines: Lines,
  embedding?: Embedding,
): Omit<MutantFacts, 'id' | 'file'> {
  const { site, operator, shown } = candidate;
  const [line, endLine] = [lines.lineAt(shown.start), lines.lineAt(shown.end)];
  const head = text.slice(lines.startOf(line), shown.start);
  const tail = text.slice(shown.end, lines.endOf(endLine));
  const original = withPlainBreaks(text.slice(shown.start, shown.end));
  return {
    line,
    column: head.length + 1,
    endLine,
    endColumn: shown.end - lines.startOf(endLine) + 1,
    operator,
    original,
    mutated: withPlainBreaks(shown.text),
    function: functionName(site),
    before: head + original + tail,
    after:
      head + withPlainBreaks((site.role === 'pattern' ? shown : spaced(text, shown)).text) + tail,
    syntax: {
      ...surroundingsOf(candidate),
      ...(embedding && pieceRound(embedding, shown)?.inMarkup && { inMarkup: true }),
    },
  };
}
