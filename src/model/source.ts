export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'latin1';

/** A file's text, and what it takes to write the same bytes back. */
export interface Source {
  /** Relative to the repository, with forward slashes. */
  path: string;
  /** Without the byte-order mark; line endings are as on disk. */
  text: string;
  encoding: Encoding;
  bom: boolean;
}

const MARKS: Record<Encoding, Buffer> = {
  utf8: Buffer.from([0xef, 0xbb, 0xbf]),
  utf16le: Buffer.from([0xff, 0xfe]),
  utf16be: Buffer.from([0xfe, 0xff]),
  latin1: Buffer.alloc(0),
};

/**
 * Takes the first reading that encodes back to the same bytes. Latin-1 always does, so a file in
 * any legacy encoding keeps every byte outside an edit.
 */
export function decodeSource(path: string, bytes: Buffer): Source {
  for (const encoding of ['utf16le', 'utf16be', 'utf8'] as const) {
    const mark = MARKS[encoding];
    const bom = bytes.subarray(0, mark.length).equals(mark);
    if (encoding !== 'utf8' && (!bom || bytes.length % 2 === 1)) continue;
    const body = bytes.subarray(bom ? mark.length : 0);
    const text =
      encoding === 'utf16be'
        ? Buffer.from(body).swap16().toString('utf16le')
        : body.toString(encoding);
    const source = { path, text, encoding, bom };
    if (encodeSource(source, text).equals(bytes)) return source;
  }
  return { path, text: bytes.toString('latin1'), encoding: 'latin1', bom: false };
}

/** The bytes of `text`, saved the way `source` was. */
export function encodeSource({ encoding, bom }: Source, text: string): Buffer {
  const body =
    encoding === 'utf16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding);
  return bom ? Buffer.concat([MARKS[encoding], body]) : body;
}
