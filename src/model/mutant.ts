import type { Edit, Span } from './edit.js';
import type { Excuse } from './excuse.js';
import type { ProbeSite } from './probe.js';

/** Where a mutant lies in the syntax, as offsets in the text that was tested. Findings group by it. */
export interface Surroundings extends Span {
  /** The starts of its statement, and of the block that holds that. */
  statement: number;
  block: number;
  /** The start of the operator of the comparison whose threshold it moves. */
  comparison?: number;
  /** For a whole condition, the code that runs only on that value. In a loop's head, its body. */
  whenTrue?: Span;
  whenFalse?: Span;
  /** It lies in a component's template, where a comment is written otherwise. */
  inMarkup?: boolean;
}

/** What reports say about a mutant, whatever became of it. */
export interface MutantFacts {
  /** Hash of path, enclosing function, edit and occurrence; it outlives unrelated edits. */
  id: string;
  file: string;
  /** Lines and columns are 1-based; `endColumn` is exclusive. */
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  operator: string;
  /** The smallest edit, as shown to people. `mutated` is empty for a removal. */
  original: string;
  mutated: string;
  /** Dotted name of the enclosing function; empty at the top level. */
  function: string;
  /** Of the function that it counts toward; absent at the top level. */
  complexity?: number;
  /** The whole lines `line` to `endLine` without and with the bug, joined by `\n`. */
  before: string;
  after: string;
  syntax?: Surroundings;
  /** The change itself added the comment that waives it. */
  newWaiver?: boolean;
  excuse?: Excuse;
}

/** A mutant that a filter dropped or, without a line, a whole file that was left out. */
export interface Filtered extends Partial<
  Pick<MutantFacts, 'line' | 'column' | 'operator' | 'original' | 'mutated'>
> {
  file: string;
  reason: string;
}

/** State that may outlive a test, and that a mutant may leave different. Each entry is a name. */
export interface Effects {
  /** Module-level, static or imported variables that its function may write from the mutant on, and what a caller in its file shifts by its result. */
  globals: string[];
  /** The fields that its own statement, or those that it guards, write or call; `()` for a bare call. */
  others: string[];
}

export interface Mutant extends MutantFacts {
  /** What is written, which may say more than `mutated` so that it compiles: `true || cond`. */
  edit: Edit;
  /** The line of the enclosing function's name, which tells namesakes apart. */
  functionLine?: number;
  /** Contains `edit`. Absent where no code can be inserted, as in a compile-time constant. */
  site?: ProbeSite;
  /** The region round it that only some platforms or features build, if there is one. */
  conditional?: Span;
  /** Absent if it can change none. */
  effects?: Effects;
  /** The variable, outside any function, to whose first value it belongs. */
  defines?: string;
  /** It is the first value of a field in that variable, which any function may write by another name. */
  definesField?: boolean;
  /** Present when a comment waives this mutant: the reason given, or an empty string. */
  waiver?: string;
  /** It is never tried, and is reported only if no test runs it. */
  standIn?: boolean;
}
