// Fits lists of entries into a number of bytes, dropping only whole entries.

/** Entries under a heading. A section without entries is not shown. */
export interface Section {
  open: string;
  entries: string[];
  close: string;
}

/** A section that is closed until the reader opens it. `title` must be our own text. */
export function folded(title: string, entries: string[], open = false): Section {
  return {
    open: `<details${open ? ' open' : ''}><summary>${title} (${entries.length})</summary>\n\n`,
    entries,
    close: '\n</details>\n\n',
  };
}

/** Sections take turns, so that one long list cannot crowd the others out. */
export function fit(sections: Section[], limit: number): { text: string; dropped: number } {
  const shown = sections.map((): string[] => []);
  const longest = sections.reduce((most, { entries }) => Math.max(most, entries.length), 0);
  let [room, dropped] = [limit, 0];
  for (let turn = 0; turn < longest; turn++) {
    for (const [index, { open, entries, close }] of sections.entries()) {
      const [entry, kept] = [entries[turn], shown[index]!];
      if (entry === undefined) continue;
      const bytes = Buffer.byteLength(turn === 0 ? open + entry + close : entry);
      if (kept.length < turn || bytes > room) dropped += 1;
      else {
        kept.push(entry);
        room -= bytes;
      }
    }
  }
  const texts = sections.map(({ open, close }, index) =>
    shown[index]!.length > 0 ? open + shown[index]!.join('') + close : '',
  );
  return { text: texts.join(''), dropped };
}
