// The comments `bugbait: ignore`, `ignore-next-line`, `ignore-start` and `ignore-end`.
import { OPERATOR_NAMES } from '../../operators/index.js';
import { lineOnly, linesOf, type Marked, type Waiver } from './scope.js';

const WAIVER =
  /\b(?:bugbait|wouldcatch|teeth):[ \t]*ignore(?:-(next-line|start|end))?(?![-\w])(?:\[([^\]\n]*)(\]?))?((?:(?!\b(?:bugbait|wouldcatch|teeth):[ \t]*ignore).)*)/g;

export interface OwnWaivers {
  waivers: Waiver[];
  /** What is wrong with a comment, by its line. */
  faults: [line: number, sentence: string][];
}

export const reasonIn = (rest: string): string =>
  rest
    .replace(/(\*\/|#|\/\/)\s*$/, '')
    .replace(/^[\s:,–—-]+/, '')
    .trim();

export function ownWaivers(file: Marked): OwnWaivers {
  const { waivers, faults }: OwnWaivers = { waivers: [], faults: [] };
  let open: Omit<Waiver, 'first' | 'last'> | undefined;
  const refuseOpen = () =>
    open &&
    faults.push([
      open.at,
      'this ignore-start waives nothing. Close it with "bugbait: ignore-end".',
    ]);
  for (const comment of file.comments) {
    for (const { index, 1: kind, 2: list, 3: closed, 4: rest = '' } of comment.text.matchAll(
      WAIVER,
    )) {
      const at = file.lines.lineAt(comment.startIndex + index);
      const named = closed
        ? list
            ?.toLowerCase()
            .split(/[\s,]+/)
            .filter(Boolean)
        : [];
      const operators = list === undefined ? undefined : named;
      if (
        operators &&
        (operators.length === 0 || operators.some((name) => !OPERATOR_NAMES.includes(name)))
      )
        faults.push([
          at,
          `this waiver covers only the operators that it names in brackets, out of ${OPERATOR_NAMES.join(', ')}.`,
        ]);
      const waiver = { reason: reasonIn(rest), operators, at };
      if (kind === undefined) waivers.push({ ...waiver, ...lineOnly(at) });
      else if (kind === 'next-line')
        waivers.push({ ...waiver, ...lineOnly(linesOf(file, comment).last + 1) });
      else if (kind === 'start') {
        // Blocks do not nest, so a forgotten end cannot borrow a later block's.
        refuseOpen();
        open = waiver;
      } else if (open) {
        waivers.push({ ...open, first: open.at, last: at });
        open = undefined;
      }
    }
  }
  refuseOpen();
  return { waivers, faults };
}
