// Arid code is code whose mutants are worth no reviewer's time, such as logging.
import type { Language, Role } from '../../model/language.js';
import { callRegions, type File, type Placed, type Region } from './calls.js';
import { bindingReason, callJudge, isBackoff, type Reason } from './names.js';
import type { Candidate } from '../candidates.js';
import type { Labels } from '../labels.js';
import { spanOf, spansRound } from '../spans.js';

const UNITS =
  /\b(time\.\w+|(datetime\.)?timedelta|(Duration|TimeSpan)(\.|::)\w+|(milli)?seconds|minutes|hours)\b=?/g;
const isLiteral = (value: string) =>
  /^[\s.*/+<()-]*$/.test(value.replace(UNITS, '').replace(/\b\d\w*/g, ''));
/** A value that chooses, indexes or holds code is logic, whatever its name. */
const HOLDS_LOGIC = /[<>=[{]|\s\?\s|\b(if|lambda|func|function)\b/;

/** The roles whose mutants only retune a value that has an arid name. */
function tuningRoles(reason: Reason, name: string, value: string): Role[] {
  if (reason === 'flags') return ['string'];
  if (reason === 'version') return /^\([\d\s,]+\)$/.test(value) ? ['number'] : ['string'];
  if (isLiteral(value)) return ['number', 'arithmetic'];
  if (HOLDS_LOGIC.test(value)) return [];
  if (isBackoff(name)) return ['number', 'arithmetic', 'callee'];
  // A default, as in `options.timeout || 30`.
  return /(\|\||\?\?|\bor)\s*[\d_.]+$/.test(value) && !value.includes('(') ? ['number'] : [];
}

function bindingRegions({ text, placed }: File): Region[] {
  return placed('binding').flatMap(({ start, end, site: { parts } }) => {
    const name = parts.name ? text.slice(parts.name.startIndex, parts.name.endIndex) : '';
    const reason = bindingReason(name);
    if (!reason) return [];
    return [{ start, end, reason, roles: tuningRoles(reason, name, text.slice(start, end)) }];
  });
}

const SAYS_UNREACHABLE =
  /["'`](unreachable( code| branch| state)?|(this )?should (never|not) (happen|be reached|get here))[.!]?["'`]/i;

function unreachableRegions({ text, placed }: File): Region[] {
  const panics = placed('call').filter(({ start }) => text.startsWith('panic', start));
  return [...placed('raise'), ...panics]
    .filter(({ start, end }) => SAYS_UNREACHABLE.test(text.slice(start, end)))
    .map(({ start, end }) => ({ start, end, reason: 'unreachable' }));
}

/** Gives the reason why a candidate is arid, if it is. */
export function aridity(
  text: string,
  labels: Labels,
  language: Pick<Language, 'aridCalls'>,
  ignoreCalls: readonly string[],
): (candidate: Candidate) => Reason | undefined {
  const byRole = new Map<Role, Placed[]>();
  function placed(role: Role): Placed[] {
    const found =
      byRole.get(role) ??
      labels.sites
        .filter((site) => site.role === role)
        .map((site) => ({ ...spanOf(site.node), site }));
    byRole.set(role, found);
    return found;
  }
  const file = { text, placed };
  const round = spansRound<Region>([
    ...labels.arid,
    ...callRegions(file, callJudge(language, ignoreCalls)),
    ...bindingRegions(file),
    ...unreachableRegions(file),
  ]);
  return ({ site, shown }) =>
    round(shown).findLast(({ roles }) => roles?.includes(site.role) ?? true)?.reason;
}
