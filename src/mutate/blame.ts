// Finds the mutants behind a compiler's error in a switched file. Each site is put between marks
// while the text is assembled, which tells where it ended up.
import type { Mutant } from '../model/mutant.js';
import type { Switched, Wrapping } from '../model/switch.js';
import { indexLines } from './lines.js';

/** For each site, its mutants and their variants' texts. */
export type Held = { mutant: Mutant; text: string; bearsOnLater?: boolean }[][];

// Unicode keeps these code points out of all text, for just such a use.
const MARK = /\ufdd0(\d+)\ufdd1|\ufdd2/g;

export function marked([before, after]: Wrapping, site: number): Wrapping {
  return [`\ufdd0${site}\ufdd1${before}`, `${after}\ufdd2`];
}

export function unmark(markedText: string, held: Held): Pick<Switched, 'text' | 'blame'> {
  const open: { start: number; own: Held[number] }[] = [];
  /** Inner sites come first, as they close first. */
  const sites: { start: number; end: number; own: Held[number] }[] = [];
  let removed = 0;
  const text = markedText.replace(MARK, (mark, site: string | undefined, offset: number) => {
    const at = offset - removed;
    removed += mark.length;
    if (site) open.push({ start: at, own: held[Number(site)] ?? [] });
    else sites.push(...open.splice(-1).map((opened) => ({ ...opened, end: at })));
    return '';
  });

  function blame(line: number, column: number): Mutant[] {
    const lines = indexLines(text);
    const at = lines.startOf(line) + column - 1;
    const switched = sites.filter(({ own }) => own.length > 0);
    const site = switched.find(({ start, end }) => start <= at && at < end);
    // An error about a whole statement points outside its sites.
    const onLine = switched.filter(
      ({ start, end }) => lines.lineAt(start) <= line && line <= lines.lineAt(end),
    );
    const exactly = site?.own.filter((variant) => {
      const from = text.lastIndexOf(variant.text, at);
      return from >= site.start && at < from + variant.text.length;
    });
    const earlier = switched.filter(({ start }) => start <= at).flatMap(({ own }) => own);
    const causes = earlier.filter(
      ({ mutant, bearsOnLater }) =>
        bearsOnLater && mutant.function === earlier.at(-1)!.mutant.function,
    );
    const blamed = [exactly, causes, site?.own].find((some) => some?.length);
    return (blamed ?? onLine.flatMap(({ own }) => own)).map(({ mutant }) => mutant);
  }
  return { text, blame };
}
