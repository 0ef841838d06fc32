import type { Source } from './source.js';

export interface ChangedFile {
  /** Relative to the repository, with forward slashes. */
  path: string;
  /** Added or edited lines, 1-based, as numbered in the file on disk. */
  lines: ReadonlySet<number>;
  /** Present when the file on disk (a merge commit's) differs from the one that reviewers see. */
  toHeadLine?: (workspaceLine: number) => number;
}

/** What a changed or deleted file held in the base. */
export interface BaseFile {
  /** Its path there. */
  from: string;
  /** Its path now; absent if it was deleted. */
  to?: string;
  text: string;
}

/** A changed file of any kind, on both sides. A side is absent where the file is. */
export interface Revision extends Pick<ChangedFile, 'toHeadLine'> {
  before?: Source;
  now?: Source;
}

/** A changed file, or part of one, that could not be judged. Not a gap. */
export interface NotAssessed {
  file: string;
  /** Present when only the region that starts here was left out. */
  line?: number;
  cause: string;
}

export interface Change {
  /** What the change was compared with, as people would name it. */
  base: string;
  /** Every changed path that still exists, whether or not it was wanted. */
  paths: string[];
  /** The wanted files among them. */
  files: ChangedFile[];
  /** Of the wanted files, as far as they can be had. Without them, every changed line is new code. */
  bases?: BaseFile[];
  notAssessed: NotAssessed[];
  /** The paths that the change deleted, or moved away from. */
  gone?: string[];
  /** Reads the changed and deleted files that have a wanted path on either side. */
  revisions?(wanted: (path: string) => boolean): Promise<Revision[]>;
}

/** Finds the change in the repository at `root`, working out lines only for wanted paths. */
export type ChangeReader = (root: string, wanted: (path: string) => boolean) => Promise<Change>;
