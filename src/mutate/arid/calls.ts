// Finds the calls that are worth no mutant, and the conditions and loops that only guard them.
import { contains, type Span } from '../../model/edit.js';
import { enclosing, type Node } from '../../model/language.js';
import { asksLogLevel, callName, doesMore, onlyAsks, writesLog, type Reason } from './names.js';
import { spanOf, within } from '../spans.js';
import { usualNames } from './loggers.js';
import { nameOf, pairOf, type File, type Placed, type Region } from './regions.js';

interface Call extends Span {
  name: string;
  reason?: Reason;
  /** It does nothing but what its reason says: it runs no callback and does not exit. */
  isIdle: boolean;
  regions: Region[];
}

const CALLBACK =
  /^(\w+\s*[=:]\s*)?((async|move|static)\s+)*((lambda|func|function|fn|delegate)\b|(\([^]*?\)|\w+)(\s*:[^=]+)?\s*(=>|->\s)|\||->|\[[&=\w, ]*\]\s*[({])/;
const HOLDS_CODE = /=>|\s->\s|\b(lambda|func|function)\b|\|\w*\|/;
const INNER_CALLBACK = /\)\s*(=>|->\s)|\(\w+\s*(=>|->\s)|\b(func|function)\s*\(|\(lambda\b/;
const hasCallback = (argument: string) => CALLBACK.test(argument) || INNER_CALLBACK.test(argument);
/** What may stand round the calls in a block that does nothing else. */
const FILLER = /^([\s{};:]|\.await\b|\b(await|void|defer|then|else|do|end)\b)*$/;
const CHANGES_STATE = /\+\+|--|<-|[^=!<>]=(?![=>~])|\b(await|yield)\b/;

const LONGEST_CHOICE = 2000;

const isOutput = (reason?: Reason) =>
  reason === 'logging' || reason === 'cosmetic' || reason === 'ignore-calls';

function readCall(
  text: string,
  { start, end, site }: Placed,
  judge: (name: string) => Reason | undefined,
  usualName: (name: string) => string,
): Call {
  const list: Node | undefined = site.parts.arguments;
  const callee = text.slice(start, list?.startIndex ?? end);
  const written = callName(callee);
  const name = judge(written) ? written : usualName(written);
  const reason = judge(name);
  if (!reason) return { start, end, name, isIdle: false, regions: [] };

  // A logger's callback only makes the message. Any other is the program's own work.
  const isLog = writesLog(name);
  const given = list?.namedChildren ?? [];
  const values = given.filter(
    (node) => isLog || !(node.type === 'lambda_literal' || hasCallback(node.text)),
  );
  const hasBlock = list !== undefined && /[^\s;)]/.test(text.slice(list.endIndex, end));
  const runsCode =
    HOLDS_CODE.test(callee) || (!isLog && (hasBlock || values.length < given.length));
  const isIdle = !runsCode && !(reason === 'logging' && doesMore(name));
  // The call's own value may matter, as in `return logger.bind()`, so its first letter stays out.
  const spans = runsCode || !isOutput(reason) ? values.map(spanOf) : [{ start: start + 1, end }];
  return { start, end, name, reason, isIdle, regions: spans.map((span) => ({ ...span, reason })) };
}

/** Whether `outer` has only filler beside these spans, which are in order. */
function holdsOnly(text: string, outer: Span, spans: readonly Span[]): boolean {
  let done = outer.start;
  for (const { start, end } of spans) {
    if (start > done && !FILLER.test(text.slice(done, start))) return false;
    done = Math.max(done, end);
  }
  return FILLER.test(text.slice(done, outer.end));
}

function guardRegions({ text, placed }: File, calls: readonly Call[]): Region[] {
  const output = calls.filter(({ isIdle, reason }) => isIdle && isOutput(reason));
  const [comments, conditions, guards] = [placed('comment'), placed('condition'), placed('guard')];
  const idle = new Set<Placed>();
  const regions: Region[] = [];
  const isPure = (span: Span) => within(calls, span).every(({ name }) => onlyAsks(name));

  // Inner guards first: one that only logs is itself no more than a call to the logger.
  for (const guard of guards.toReversed()) {
    if (!guard.site.parts.then) continue;
    const then = spanOf(guard.site.parts.then);
    const logs = within(output, then);
    const reason = logs[0]?.reason;
    if (!reason) continue;
    const head =
      then.start > guard.start
        ? { start: guard.start, end: then.start }
        : { start: then.end, end: guard.end };
    const [condition] = within(conditions, head);
    const [asked] = condition ? within(calls, condition) : [];
    const asksLevel = asked && contains(asked, condition!) && asksLogLevel(asked.name);
    const inner = within(guards, then).filter((each) => idle.has(each));
    const spans = [...logs, ...inner, ...within(comments, then)].sort((a, b) => a.start - b.start);
    if (!holdsOnly(text, then, spans)) {
      if (asksLevel) regions.push({ start: asked.start, end: asked.end, reason });
      continue;
    }
    const test = condition ?? head;
    const changes = (span: Span) => CHANGES_STATE.test(text.slice(span.start, span.end));
    // A counting loop may set its counter, but nothing else may be lost with the test.
    const counts = !condition && /^\s*(for|foreach)\b/.test(text.slice(head.start, head.end));
    if (!isPure(test) || (!counts && changes(test))) continue;
    regions.push({ start: test.start, end: test.end, reason });
    if (isPure(head) && (counts || !changes(head))) idle.add(guard);
  }
  return regions;
}

/** The condition of an `if` whose two branches both hold nothing but output. */
function choiceRegions({ text, placed }: File, calls: readonly Call[]): Region[] {
  const output = calls.filter(({ isIdle, reason }) => isIdle && isOutput(reason));
  return placed('condition').flatMap(({ start, end, site: { node } }): Region[] => {
    const choice =
      node.parent?.type === 'parenthesized_expression' ? node.parent.parent : node.parent;
    const otherwise = choice?.childForFieldName('alternative');
    const then = choice?.childForFieldName('consequence') ?? choice?.childForFieldName('body');
    if (!then || !otherwise || otherwise.nextNamedSibling || !/^if/.test(choice!.type)) return [];
    if (otherwise.endIndex - then.startIndex > LONGEST_CHOICE) return [];
    const span = { start: then.startIndex, end: otherwise.endIndex };
    const logs = within(output, span);
    const spans = [...logs, ...within(placed('comment'), span)].sort((a, b) => a.start - b.start);
    const isPure =
      within(calls, { start, end }).every(({ name }) => onlyAsks(name)) &&
      !CHANGES_STATE.test(text.slice(start, end));
    return logs[0] && isPure && holdsOnly(text, span, spans)
      ? [{ start, end, reason: logs[0].reason! }]
      : [];
  });
}

const DECLARES = /^(variable_declarator|(short_var|let|property)_declaration)$/;
const MEASURES = /(^|\.)(time|monotonic|perf_counter|nanoTime|currentTimeMillis|round|toFixed)$/;
const LONGEST_FUNCTION = 6000;

/** The value of a local variable that only the log reads, such as the time that a step took. */
function loggedRegions({ text, placed }: File, calls: readonly Call[]): Region[] {
  const logs = calls.filter(({ isIdle, reason }) => isIdle && reason === 'logging');
  return placed('binding').flatMap(({ start, end, site }): Region[] => {
    const [name, owner] = [nameOf(site), enclosing(site, 'function')?.node];
    if (!owner || owner.endIndex - owner.startIndex > LONGEST_FUNCTION) return [];
    const later = within(logs, { start: end, end: owner.endIndex });
    if (later.length === 0 || !/^\w+$/.test(name)) return [];
    const pair = pairOf(site);
    // In Python and Ruby a first assignment makes a local. Kotlin's, in a `source_file`, does not.
    const isFirst = pair.type === 'assignment' && owner.tree.rootNode.type !== 'source_file';
    if (!isFirst && !DECLARES.test(pair.type)) return [];
    const uses = [...owner.text.matchAll(new RegExp(String.raw`\b${name}\b`, 'g'))]
      .map(({ index }) => owner.startIndex + index)
      .filter((at) => at !== site.parts.name!.startIndex);
    const isLogged = (at: number) => later.some((log) => log.start < at && at < log.end);
    const isPure =
      within(calls, { start, end }).every(
        (call) => onlyAsks(call.name) || MEASURES.test(call.name),
      ) && !CHANGES_STATE.test(text.slice(start, end));
    const roles = ['arithmetic', 'number', 'string', 'condition', 'comparison'] as const;
    return isPure && uses.length > 0 && uses.every(isLogged)
      ? [{ start, end, reason: 'logging', roles }]
      : [];
  });
}

export function callRegions(file: File, judge: (name: string) => Reason | undefined): Region[] {
  const usualName = usualNames(file);
  const calls = file
    .placed('invocation')
    .map((call) => readCall(file.text, call, judge, usualName));
  const idle = calls.filter(({ isIdle }) => isIdle);
  const statements = [...file.placed('call'), ...file.placed('raise'), ...file.placed('body')];
  const whole = statements.flatMap(({ start, end, site }): Region[] => {
    const inside = within(idle, { start, end });
    const reason = inside[0]?.reason;
    return reason && holdsOnly(file.text, { start, end }, inside)
      ? [{ start, end, reason, roles: [site.role] }]
      : [];
  });
  return [
    ...calls.flatMap(({ regions }) => regions),
    ...whole,
    ...guardRegions(file, calls),
    ...choiceRegions(file, calls),
    ...loggedRegions(file, calls),
  ];
}
