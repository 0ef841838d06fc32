import { diffArrays } from 'diff';

/** Lines as git counts them. A checkout may have changed their endings, so those are dropped. */
function linesOf(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

interface Line {
  text: string;
  number: number;
}

function numbered(text: string): Line[] {
  return linesOf(text).map((line, index) => ({ text: line, number: index + 1 }));
}

/** Lines that one side lacks cannot match, and leaving them out keeps a rewrite quick to diff. */
function alsoIn(lines: Line[], other: Line[]): Line[] {
  const texts = new Set(other.map((line) => line.text));
  return lines.filter((line) => texts.has(line.text));
}

/** Pairs of line numbers for the longest run of lines that both sides have in the same order. */
function commonLines(allFrom: Line[], allTo: Line[]): Map<number, number> {
  const from = alsoIn(allFrom, allTo);
  const to = alsoIn(allTo, allFrom);
  const pairs = new Map<number, number>();
  let fromIndex = 0;
  let toIndex = 0;
  for (const part of diffArrays(from, to, { comparator: (a, b) => a.text === b.text })) {
    for (let step = 0; step < part.count; step += 1) {
      if (part.added) toIndex += 1;
      else if (part.removed) fromIndex += 1;
      else pairs.set(from[fromIndex++]!.number, to[toIndex++]!.number);
    }
  }
  return pairs;
}

/** The lines of `after` that are new or edited: what a patch would have said. */
export function changedLines(before: string, after: string): Set<number> {
  const lines = numbered(after);
  const kept = commonLines(lines, numbered(before));
  return new Set(lines.map((line) => line.number).filter((number) => !kept.has(number)));
}

export interface LineMap {
  /** Undefined for a line that the workspace's file does not have. */
  toWorkspace(headLine: number): number | undefined;
  /** A line that only the workspace has goes to the nearest shared line above it. */
  toHead(workspaceLine: number): number;
}

/** Relates the file that reviewers see to the one on disk, which has the base's edits too. */
export function mapLines(headText: string, workspaceText: string): LineMap {
  const head = numbered(headText);
  const workspace = numbered(workspaceText);
  const forward = commonLines(head, workspace);

  // When the base moves a block past some lines, a diff has those lines removed and added again.
  const taken = new Set(forward.values());
  const moved = commonLines(
    head.filter((line) => !forward.has(line.number)),
    workspace.filter((line) => !taken.has(line.number)),
  );
  for (const [from, to] of moved) forward.set(from, to);

  const backward = new Map([...forward].map(([from, to]) => [to, from]));
  return {
    toWorkspace: (line) => forward.get(line),
    toHead(workspaceLine) {
      let line = workspaceLine;
      while (line > 0 && !backward.has(line)) line -= 1;
      return backward.get(line) ?? 1;
    },
  };
}
