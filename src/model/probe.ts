import type { Edit, Span } from './edit.js';
import type { Source } from './source.js';
import type { Switched, Switching } from './switch.js';

/** A place that can hold a probe. It always runs before the code of its mutants does. */
export interface ProbeSite extends Span {
  /** The language's own word for how a probe is written here, such as `statement`. */
  form: string;
}

/** A probe that, when it first runs in a process, creates the empty file `<folder>/<key>`. */
export interface Probe {
  site: ProbeSite;
  key: number;
}

export interface Probing {
  /** An absolute path, written into the text, so that it survives an emptied environment. */
  folder: string;
  probes: readonly Probe[];
  /** The key of the probe that fires when the file is loaded. */
  loadKey: number;
  /** A mutant to plant as well. It lies inside a probe's site, or outside all of them. */
  edit?: Edit;
}

/** A file under test, and the versions of its text that the engine plants. */
export interface Target {
  source: Source;
  language: string;
  /** False where the language cannot tell a file's loading: `loadKey` then never fires. */
  seesLoading: boolean;
  /** A function can be turned into text and run out of reach, which only a runner's hook is sure to see. */
  sendsText?: boolean;
  /** Behaves as the original does, or as its mutant, and tells what ran. */
  probed(probing: Probing): string;
  /** Ends the process, whatever it catches, when one of these sites runs; or on loading. */
  trapped(sites: readonly ProbeSite[] | 'load'): string;
  /** The mutant alone, for a suite that probes break. */
  mutated(edit: Edit): string;
  /**
   * Behaves as the original does, in text that a formatter or a checksum would reject. Each of these
   * sites gets a placebo: other syntax, which runs no helper.
   */
  reworded(sites?: readonly ProbeSite[]): string;
  /** Holds every mutant behind a run-time switch. Absent where the language has none. */
  switched?(switching: Switching): Switched;
  /** Does not compile if this conditional region is built. */
  broken(region: Span): string;
}
