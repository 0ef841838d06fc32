// Errors that are only passed on, mostly from calls that a test cannot make fail.
import { above, childrenOf } from '../../languages/syntax.js';
import { groupBy } from '../../model/group-by.js';
import { enclosing, type Node } from '../../model/language.js';
import { spanOf } from '../spans.js';
import { callName, words } from './names.js';
import { headOf, nameOf, type File, type Region } from './regions.js';

/** Opening a file and parsing are not here: a wrong name or a bad text makes those fail. */
const RELIABLE = new RegExp(
  [
    String.raw`\.(close|flush|sync(_all)?|seek|write(_(string|byte|rune|all|str|to|file))?|set_\w*deadline|lock)$`,
    String.raw`^(json|xml|yaml|proto|serde_json)\.(marshal\w*|new_encoder\.encode|to_(string|vec)\w*)$|^(enc|encoder)\.encode$`,
    String.raw`^(fmt\.fprint\w*|writeln|write|rand\.\w+|uuid\.new\w*|io\.(copy|read_all)|ioutil\.(read_all|temp_\w+)|filepath\.(abs|rel)|http\.new_request\w*)$`,
    String.raw`^os\.(getwd|hostname|executable|pipe|user_\w+_dir|(create|mkdir)_temp|mkdir_all|remove_all|chmod|setenv)$|env\.current_(dir|exe)$`,
    String.raw`(^|\.)(db|tx|txn|stmt|rows|pool)\.(exec|query|prepare|begin|commit|rollback|scan|err|ping|columns)\w*(\.scan)?$`,
    String.raw`\.(rows_affected|last_insert_id)$|(^|\.)(store|storage)\.(?!valid|check|verify|parse|auth)\w+$`,
  ].join('|'),
);
const DECIDES = /\b(if|switch|for|match|errors\.(Is|As)|Err[A-Z]\w*)\b/;
const LONGEST = 2000;

const isReliable = (call: string) => RELIABLE.test(words(callName(call.replace(/`[^`]*`/g, ''))));

function before(node: Node): Node | null {
  let previous = node.previousNamedSibling;
  while (previous?.isExtra) previous = previous.previousNamedSibling;
  return previous;
}

/** Go's `if err != nil`, where each statement hands the error on and the last one returns. */
function checkRegions({ text, placed }: File): Region[] {
  return placed('errorCheck').flatMap(({ start, site: { node } }): Region[] => {
    const check = node.parent!;
    const [then, error] = [check.childForFieldName('consequence'), node.firstChild!.text];
    const source = check.childForFieldName('initializer') ?? before(check);
    const call = source?.childForFieldName('right');
    // A builder's or a writer's field holds the error of an earlier step, which is judged there.
    const isStored = /^\w+\.err$/.test(error);
    const isFromCall = call && source!.childForFieldName('left')?.text.endsWith(error);
    if (!then || !(isFromCall ? isReliable(headOf(text, spanOf(call), LONGEST)) : isStored))
      return [];
    const steps = childrenOf(childrenOf(then)[0]).map((step) =>
      headOf(text, spanOf(step), LONGEST).replace(/"[^"\n]*"|`[^`]*`/g, ''),
    );
    const handsOn = (step: string) => !DECIDES.test(step) && step.split(/[^\w.]/).includes(error);
    const isIdle = (step: string) => /^return( \w+)?$|\.(Rollback|Close)\(\)$/.test(step);
    const onlyHandsOn = steps.some(handsOn) && steps.every((step) => handsOn(step) || isIdle(step));
    return onlyHandsOn && steps.at(-1)!.startsWith('return')
      ? [{ start, end: then.endIndex, reason: 'passed-on' }]
      : [];
  });
}

const GUARDS = /valid|check|verif|auth|ensure|require|allow|permi|parse/i;
/** From this many on, the checks of one helper in one function are plumbing. */
const REPEATED = 3;

/** Go's bare `return err` after each call of a private helper, whose own failure is mutated. */
function plumbingRegions({ text, placed }: File): Region[] {
  const helpers = new Set(placed('function').map(({ site }) => nameOf(site)));
  const checks = placed('errorCheck').flatMap(({ start, site }) => {
    const check = site.node.parent!;
    const then = check.childForFieldName('consequence');
    const source = check.childForFieldName('initializer') ?? before(check);
    if (!then || !source) return [];
    const helper = /\berr :?= (?:\w+\.)?([a-z]\w*)\(/.exec(headOf(text, spanOf(source)))?.[1];
    const isBare = /^\{\s*return ([\w"{}]+, )*err\s*\}$/.test(headOf(text, spanOf(then)));
    if (!helper || !helpers.has(helper) || GUARDS.test(helper) || !isBare) return [];
    return [
      { start, end: then.endIndex, key: `${enclosing(site, 'function')?.node.id} ${helper}` },
    ];
  });
  // A check may be two sites.
  return [...groupBy(checks, ({ key }) => key).values()]
    .filter((same) => new Set(same.map(({ start }) => start)).size >= REPEATED)
    .flat()
    .map(({ start, end }) => ({ start, end, reason: 'passed-on' }));
}

const CATCHES_SYSTEM =
  /^(except|catch|rescue)[ (]+(OSError|IOError|FileNotFoundError|IOException|FileNotFoundException|Errno::\w+)\b/;
const RAISES_PLAIN = /^(raise|throw new) \\?(Error|Exception|Runtime(Error|Exception))\b/;
const ANSWERS = /http|status|NotFound|Denied|Forbidden|\b[45]\d\d\b/i;

/** A handler that only rewords a failure of the system, or rethrows under a type that says nothing. */
function rewordingRegions({ text, placed }: File): Region[] {
  return placed('raise').flatMap(({ start, end, site: { node } }): Region[] => {
    const block = (node.parent?.type === 'expression_statement' ? node.parent : node).parent;
    const handler = block?.parent;
    if (!handler || !/^(except_clause|catch_clause|rescue)$/.test(handler.type)) return [];
    const raised = headOf(text, { start, end });
    const rewords = CATCHES_SYSTEM.test(headOf(text, spanOf(handler))) || RAISES_PLAIN.test(raised);
    return rewords && childrenOf(block).length === 1 && !ANSWERS.test(raised)
      ? [{ start, end, reason: 'passed-on' }]
      : [];
  });
}

/** Rust's `Err(e) => return Err(…e…)`, and the closure of a `map_err`. */
function resultRegions({ text, placed }: File): Region[] {
  const wrapped = placed('invocation').flatMap(({ start, site: { parts } }) => {
    const end = parts.arguments?.startIndex ?? start;
    if (!text.endsWith('.map_err', end)) return [];
    const source = headOf(text, { start, end: end - '.map_err'.length }, LONGEST);
    return isReliable(source) ? [spanOf(parts.arguments!)] : [];
  });
  const returned = placed('returned').filter((span) => {
    if (!text.startsWith('Err(', span.start)) return false;
    const choice = above(span.site.node, /^(match|if)_expression$/);
    const test = choice?.childForFieldName('condition');
    const source = (test ?? choice)?.childForFieldName('value');
    return source && isReliable(headOf(text, spanOf(source), LONGEST));
  });
  return [...wrapped, ...returned].map(({ start, end }) => ({ start, end, reason: 'passed-on' }));
}

const ALLOCATES = /([\w.>-]+) = (\([\w *]+\) ?)?(malloc|calloc|realloc|strn?dup)\(/;

/** C's test for a failed allocation. */
function allocationRegions({ text, placed }: File): Region[] {
  if (!/alloc\(|dup\(/.test(text)) return [];
  return placed('guard').flatMap(({ start, end, site }): Region[] => {
    const [, negated, compared] =
      /^if ?\((?:!([\w.>-]+)|([\w.>-]+) == (?:NULL|nullptr))\)/.exec(
        headOf(text, { start, end }),
      ) ?? [];
    const source = (negated ?? compared) && before(site.node);
    return source && ALLOCATES.exec(headOf(text, spanOf(source)))?.[1] === (negated ?? compared)
      ? [{ start, end, reason: 'passed-on' }]
      : [];
  });
}

export const errorRegions = (file: File): Region[] => [
  ...checkRegions(file),
  ...plumbingRegions(file),
  ...rewordingRegions(file),
  ...resultRegions(file),
  ...allocationRegions(file),
];
