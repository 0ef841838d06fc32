// Whether one test command notices a bug in given code: what to try first, and what the result proves.
import type { Mutant } from '../../model/mutant.js';
import type { Report, Row } from '../../model/report.js';

export type Bite = 'ALIVE' | 'DEAD' | 'N/A' | 'BLOCKED';

/** A test command, and the code that it claims to test: each target is `path` or `path::name`. */
export interface Pair {
  id: string;
  verifier: string;
  targets: string[];
}

export interface PairResult {
  id: string;
  verdict: Bite;
  /** The target that held the caught mutant; otherwise all of them. */
  target: string;
  tried: number;
  detail: string;
  killedBy?: string;
  mutants: Row[];
  /** The end of the verifier's output, where that explains BLOCKED. */
  output?: string;
}

const LIKELIEST = ['body', 'return'];
const GROWTH = 3;
const LARGEST_WAVE = 27;

/** No probe vouches that a mutant without a site is reached, so it comes last. */
function rankOf({ operator, site }: Mutant): number {
  if (!site) return LIKELIEST.length + 1;
  return LIKELIEST.includes(operator) ? LIKELIEST.indexOf(operator) : LIKELIEST.length;
}

/** The bluntest mutants first. Each wave pays for its own controls, so the waves grow. */
export function* wavesUntil(
  isCaught: () => boolean,
  open: Mutant[],
  max: number,
): Generator<Mutant[]> {
  const left = open.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, max || undefined);
  for (let size = 1; left.length > 0 && !isCaught(); size = Math.min(size * GROWTH, LARGEST_WAVE))
    yield left.splice(0, size);
}

export function triedIn({ caught, missed, timeout, invalid }: Report): number {
  return caught + missed + timeout + invalid;
}

/** What a run without a catch proves. DEAD needs the whole target to be accounted for. */
export function withoutCatch(report: Report): Pick<PairResult, 'verdict' | 'detail'> {
  const { missed, unreached, timeout, invalid, ignored, skipped, stopped } = report;
  const blocked = (detail: string) => ({ verdict: 'BLOCKED' as const, detail });
  if (report.result === 'error') return blocked(report.message ?? 'the run failed');
  if (stopped === 'cancelled') return blocked('the run was cancelled');
  if (stopped && skipped === 0) return blocked('budget ended the run: raise --budget');
  if (stopped || skipped > 0) {
    const limit = stopped ? 'budget' : 'max';
    return blocked(
      `${limit} ended the search with no catch and ${skipped} untried: raise --${limit}`,
    );
  }
  const [unjudged] = report.notAssessed;
  if (unjudged) return blocked(`${unjudged.file} was not assessed: ${unjudged.cause}`);
  const undecided = `${timeout} timed out, ${invalid} invalid`;
  if (missed > 0) {
    const asides = [timeout + invalid > 0 && undecided, unreached > 0 && `${unreached} unreached`];
    const detail = [`survived ${missed}/${triedIn(report)}`, ...asides.filter(Boolean)].join(', ');
    return { verdict: 'DEAD', detail };
  }
  if (timeout + invalid > 0) return blocked(`no test judged a mutant: ${undecided}`);
  if (unreached > 0)
    return {
      verdict: 'DEAD',
      detail: `the verifier reaches none of the mutants, ${unreached} in all`,
    };
  return { verdict: 'N/A', detail: ignored > 0 ? 'every mutant is waived' : 'nothing to mutate' };
}

export function exitCodeOf(results: PairResult[], requireTargets: boolean): 0 | 1 | 2 {
  const any = (bite: Bite) => results.some(({ verdict }) => verdict === bite);
  if (any('BLOCKED')) return 2;
  return any('DEAD') || (requireTargets && any('N/A')) ? 1 : 0;
}
