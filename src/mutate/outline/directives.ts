// The part of a comment that a runner or a compiler may read.
const OF_GO = /\bgo:(build|embed|debug)\b|\+build\b|\bOutput:/;
const BEFORE_TAG = /(?<![\w.{])(?=@\w)/;
/** Tags that only document. An unknown one may be a runner's, as `@dataProvider` is. */
const DOCUMENTS =
  /^@(author|copyright|license|see|link|since|version|file(overview)?|description|summary|example|todo|note|param|returns?|throws|type(def)?|property|template|var|package)(?![\w-])/i;

/** Empty if the comment is only prose, so that rewording it starts no search. */
export function directivesIn(comment: string): string {
  if (OF_GO.test(comment)) return comment;
  return comment
    .split(BEFORE_TAG)
    .filter((part) => /^@\w/.test(part) && !DOCUMENTS.test(part))
    .map((part) =>
      part
        .replace(/^\s*\*+|\*\/$/gm, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .join(' ');
}
