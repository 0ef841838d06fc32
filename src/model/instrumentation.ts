// How a language writes the code that tells what ran.
import type { Node } from 'web-tree-sitter';
import type { Edit, Span } from './edit.js';

import type { ProbeSite } from './probe.js';
import type { Source } from './source.js';
import type { SwitchWriter } from './switch.js';

/** A file that is about to get probes. `root` is valid only while its writer is being made. */
export interface FileToProbe {
  root: Node;
  text: string;
  /** Eight hexadecimal digits for the helper's name, which no other file shares. */
  id: string;
  /** The text of the language's `runtime` file. */
  runtime: string;
  /** For switches: see `Switching.veiled`. */
  veiled?: boolean;
}

/** What a file's helper does when it is called with a key. */
export interface Helper {
  /** Where it creates the file `<key>`. Without a folder it is a trap, and ends the process. */
  folder?: string;
  /** Every key is less than this. */
  keyLimit: number;
  /** The key to call it with when the file is loaded, if any. */
  loadKey?: number;
}

/**
 * How probes are spelled in one file. All edits are insertions into the original text, with `\n`
 * for a line break; blank lines are taken out to make up for those before the file's end.
 */
export interface ProbeWriter {
  seesLoading: boolean;
  /** Comments that turn linters and type checkers off for the whole file. */
  silencers: readonly Edit[];
  /** Defines the helper. At one offset these follow the silencers. */
  define(helper: Helper): Edit[];
  /** The text before and after a site that calls the helper first. A line break is a last resort. */
  wrap(site: ProbeSite, key: number): readonly [before: string, after: string];
  /** Takes the place of `wrap` for traps, where a site may run with no helper in scope. */
  trap?(site: ProbeSite): readonly [before: string, after: string];
  /** As `wrap`, but it changes only the syntax tree: nothing more runs, and no line moves. */
  placebo(site: ProbeSite): readonly [before: string, after: string];
  /** What placebos need elsewhere in the file, where no helper is defined. */
  placeboEdits?: readonly Edit[];
  /** Stops the build if this conditional region is part of it. */
  breakBuild?(region: Span): Edit;
}

export interface Instrumentation {
  /** The file of code that runs in the tests' processes, relative to `src/languages/`. */
  runtime?: string;
  /**
   * Types of node between whose children a blank line means nothing, beside the root. Absent where
   * the writer sets the line numbers right itself, so that no line is taken out.
   */
  blocks?: readonly string[];
  /** Types of node after which a blank line does mean something. */
  keepsGapAfter?: readonly string[];
  /** Whether only some platforms or features build this file at all. */
  isConditional?(source: Source): boolean;
  writerFor(file: FileToProbe): ProbeWriter;
  /** For the fast engine. */
  switches?: {
    /** As `runtime` above; it reaches `writerFor` in place of that one. */
    runtime: string;
    /** See `Target.sendsText`. */
    sendsText?: boolean;
    writerFor(file: FileToProbe): SwitchWriter;
  };
}
