// Arid code is code whose mutants are worth no reviewer's time, such as logging.
import type { Language, Role } from '../../model/language.js';
import { callRegions } from './calls.js';
import { cosmeticRegions } from './cosmetic.js';
import { errorRegions } from './errors.js';
import { fallbackRegions } from './fallbacks.js';
import { functionRegions } from './functions.js';
import { countsIn, isLoggerSetting } from './loggers.js';
import { headOf, pairOf, statementOf, type File, type Placed, type Region } from './regions.js';
import { settledRegions } from './settled.js';
import { terminalRegions } from './terminal.js';
import { bufferRegions, overwrittenRegions, signRegions } from './values.js';
import { wiringRegions } from './wiring.js';
import { wordingRegions } from './wording.js';
import { bindingReason, callJudge, callName, isBackoff, words, type Reason } from './names.js';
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
  return placed('binding').flatMap(({ start, end, site }): Region[] => {
    const { parts } = site;
    const name = parts.name ? text.slice(parts.name.startIndex, parts.name.endIndex) : '';
    if (isLoggerSetting(name)) return [{ ...statementOf(pairOf(site)), reason: 'logging' }];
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

const countRegions = ({ text }: File) =>
  countsIn(text).map((span): Region => ({ ...span, reason: 'logging' }));

const RULES = [
  bindingRegions,
  bufferRegions,
  countRegions,
  unreachableRegions,
  cosmeticRegions,
  terminalRegions,
  errorRegions,
  fallbackRegions,
  functionRegions,
  overwrittenRegions,
  settledRegions,
  signRegions,
  wiringRegions,
  wordingRegions,
];

/** Gives the reason why a candidate is arid, if it is. */
export function aridity(
  text: string,
  labels: Labels,
  language: Pick<Language, 'aridCalls'>,
  ignoreCalls: readonly string[],
  markup?: File['markup'],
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
  const root = labels.sites[0]?.node.tree.rootNode;
  const nodes = (type: string) =>
    root?.tree.language.idForNodeType(type, true) ? root.descendantsOfType(type) : [];
  const calls = placed('invocation').map(({ start, end, site: { node, parts } }) => {
    const callee = headOf(text, { start, end: parts.arguments?.startIndex ?? end });
    return { start, end, node, list: parts.arguments, name: words(callName(callee)) };
  });
  const file = { text, calls, placed, nodes, markup };
  const round = spansRound<Region>([
    ...labels.arid,
    ...callRegions(file, callJudge(language, ignoreCalls)),
    ...RULES.flatMap((rule) => rule(file)),
  ]);
  return ({ site, shown }) =>
    round(shown).findLast(
      ({ roles, site: only = site }) => only === site && (roles?.includes(site.role) ?? true),
    )?.reason;
}
