// What a finding asks for. All of it is plain text that may hold users' text.
import { isUnreached, type Finding } from '../findings/index.js';
import type { Kind } from '../findings/kinds.js';
import { forcedTo } from '../findings/placed.js';
import { groupsOf } from '../model/group-by.js';
import type { Row } from '../model/report.js';
import { describeEdit, lineRange, plural, snippet } from './wording.js';

const quoted = (text: string) => `\`${snippet(text)}\``;

function branchCase({ lead, rows }: Finding): string {
  const forced = forcedTo(lead);
  if (forced === undefined) return `checks how often the loop on ${quoted(lead.original)} runs`;
  const isOpposite = (row: Row) =>
    row.line === lead.line && row.original === lead.original && forcedTo(row) === !forced;
  if (rows.some(isOpposite)) {
    return `checks the outcome both when ${quoted(lead.original)} is true and when it is false`;
  }
  return lead.operator === 'logic'
    ? `checks the outcome when ${quoted(lead.original)} is ${!forced} and alone decides it`
    : `checks the outcome when ${quoted(lead.original)} is ${!forced}`;
}

function boundaryCase({ lead, rows }: Finding): string {
  const hints = rows.map((row) => (row.status === 'missed' ? row.hint : undefined));
  const cases = hints.flatMap((hint) => /^no test has (.* == .*)/.exec(hint ?? '')?.[1] ?? []);
  return cases.length > 0
    ? `checks the outcome when ${[...new Set(cases)].slice(0, 2).map(quoted).join(' and when ')}`
    : `checks the outcome right at the boundary in ${quoted(lead.before)}`;
}

const MOST_FUNCTIONS = 3;

/** Unreached code takes in the functions that it calls, and what lies between them may have tests. */
function unreachedLines({ rows }: Finding): string {
  const parts = groupsOf(rows, (row) => row.function).map((own) => {
    const last = own.reduce((most, row) => Math.max(most, row.endLine), 0);
    return `${lineRange(own[0].line, last)}${own[0].function && ` of ${quoted(own[0].function)}`}`;
  });
  const more = parts.splice(MOST_FUNCTIONS).length;
  return [...parts, ...(more > 0 ? [plural(more, 'more function')] : [])].join(', ');
}

function whatItDoes(finding: Finding, kind: Exclude<Kind, 'weakened'>): string {
  const { lead, rows } = finding;
  const code = quoted(lead.original);
  if (lead.status === 'missed' && !['branch', 'effect', 'result'].includes(kind)) {
    const body = rows.find((row) => row.status === 'unreached' && row.line > lead.endLine);
    if (body) return `gets from ${quoted(lead.before)} to line ${body.line} and checks the result`;
  }
  switch (kind) {
    case 'unloaded':
      return lead.status === 'unreached' && lead.detail
        ? `loads this file (${lead.detail})`
        : 'loads this file, not an installed copy or a stale build, and checks what it does';
    case 'unreached':
      return `runs ${unreachedLines(finding)} and checks the result`;
    case 'guard':
      return `has a case that ${quoted(lead.original.replace(/,$/, ''))} must keep out`;
    case 'branch':
      return branchCase(finding);
    case 'operand':
      if (forcedTo(lead) !== undefined) return branchCase(finding);
      return /^(and|or|&&|\|\|)$/i.test(lead.original)
        ? `makes only one side of ${code} true in ${quoted(lead.before)}`
        : `depends on ${code} in ${quoted(lead.before)}`;
    case 'effect': {
      const others = rows.filter((row) => row !== lead && row.operator === 'deletion').length;
      return `checks the effect of ${code}${others > 0 ? ` and of ${plural(others, 'more statement')}` : ''}`;
    }
    case 'result':
      return `checks the returned ${code}`;
    case 'boundary':
      return boundaryCase(finding);
    case 'value':
      if (lead.operator === 'loop') return `has more items after one that reaches ${code}`;
      return lead.operator === 'regex'
        ? `has an input that tells the pattern in ${quoted(lead.before)} from its mutants`
        : `depends on the exact outcome of ${quoted(lead.before)}`;
  }
}

/** Without its file, its class and pytest's parameters. */
function shortName(test: string): string {
  const name = test.replace(/^[^:]*::/, '');
  return /^(?:\w+::)*(\w+)(?:\[[^]*\])?$/.exec(name)?.[1] ?? name;
}

/** One sentence: which test to write, and beside which existing one. */
export function testToWrite(finding: Finding): string {
  const { kind, lead, rows } = finding;
  if (kind === 'weakened') {
    const bugs = rows.length > 1 ? `${rows.length} bugs, such as this one,` : 'this bug';
    return `${quoted(shortName(lead.caughtBefore ?? ''))} caught ${bugs} at ${quoted(`${lead.file}:${lead.line}`)}, and now no test does. Restore what it checked.`;
  }
  const where = finding.beside ? `, beside ${quoted(shortName(finding.beside))},` : '';
  return `Add a test${where} that ${whatItDoes(finding, kind)}.`;
}

const MOST_EDITS = 4;

/** The bugs that got through, the lead first. */
export function describeBugs(finding: Finding): string {
  const { lead, rows } = finding;
  if (isUnreached(finding)) return `${plural(rows.length, 'mutant')} that no test runs`;
  const others = rows.filter((row) => row !== lead && row.status === 'missed');
  const whereIs = ({ file, line }: Row) =>
    file !== lead.file
      ? ` in ${quoted(`${file}:${line}`)}`
      : line === lead.line
        ? ''
        : ` on line ${line}`;
  const edits = [lead, ...others]
    .slice(0, MOST_EDITS)
    .map((row) => describeEdit(row) + whereIs(row));
  const unreached = rows.length - others.length - 1;
  return [
    ...edits,
    ...(others.length >= MOST_EDITS ? [`${others.length + 1 - MOST_EDITS} more`] : []),
    ...(unreached > 0 ? [`${plural(unreached, 'mutant')} that no test runs`] : []),
  ].join(', ');
}

const firstLineOf = ({ before }: Row) => before.split('\n', 1)[0]!.trim();

/** In JSX or a template, a comment at the line's end would be text on the page. */
function mayEndInText(row: Row): boolean {
  if (!/\.[cm]?[jt]sx?$/i.test(row.file)) return false;
  const line = firstLineOf(row);
  if (!line.includes('{') || /([;{([]|&&|=>)$/.test(line)) return false;
  const isInTemplate = line.includes('${') && line.split('`').length !== 3;
  const isMarkup = /x$/i.test(row.file)
    ? !/[,)]$|^(if|for|while|const|let)\b[^<]*$/.test(line)
    : /^\{.*\}$|<\/?[A-Za-z].*>/.test(line);
  return isInTemplate || isMarkup;
}

const MOST_WAIVED_LINES = 3;

/** The comment that waives a finding, and where it goes. */
export function waiverFor(finding: Finding): string {
  const { kind, lead } = finding;
  if (kind !== 'weakened') return waiverOn(finding);
  const rows = finding.rows.filter(({ file }) => file === lead.file);
  const [line, endLine] = [rows[0]!.line, rows.at(-1)!.endLine];
  return `${waiverOn({ ...finding, rows, line, endLine })} of \`${lead.file}\``;
}

function waiverOn({ lead, rows, line, endLine }: Finding): string {
  const operators = [...new Set(rows.map(({ operator }) => operator))].sort().join(',');
  const lines = [...new Set(rows.map((row) => row.line))];
  const onLines = `on line${lines.length > 1 ? 's' : ''} ${lines.join(', ')}`;
  const isLong = lines.length > MOST_WAIVED_LINES;
  const [own, start] = ['ignore', 'ignore-start'].map((form) => `${form}[${operators}] reason`);
  const inline = (form?: string) => `\`/* bugbait: ${form} */\``;
  if (rows.some(({ syntax }) => syntax?.inMarkup)) {
    // Vue renders a comment in markup, and Svelte 4 takes none at either end of an expression.
    if (!/\.svelte$/i.test(lead.file)) return `${inline(own)} inside the expression ${onLines}`;
    return `\`<!-- bugbait: ${start} -->\` before the tag that holds line ${line} and \`<!-- bugbait: ignore-end -->\` after the one that holds line ${lines.at(-1)}`;
  }
  // A line of JSX may also open with a brace, so that the line above it is text.
  if (
    rows.some(
      (row) =>
        mayEndInText(row) || (isLong && /^[{<]/.test(firstLineOf(row)) && /x$/.test(row.file)),
    )
  ) {
    return isLong
      ? `${inline(start)} on line ${line} and ${inline('ignore-end')} on line ${lines.at(-1)}, inside any braces`
      : `${inline(own)} inside the braces ${onLines}`;
  }
  const mark = /\.(pyw?|rb)$/i.test(lead.file) ? '#' : '//';
  const waiver = (form?: string) => `\`${mark} bugbait: ${form}\``;
  // No comment can follow a backslash that continues the line.
  if (rows.some((row) => firstLineOf(row).endsWith('\\')))
    return `${waiver(start)} above the statement on line ${line} and ${waiver('ignore-end')} below the one on line ${endLine}`;
  return isLong
    ? `${waiver(start)} above line ${line} and ${waiver('ignore-end')} below line ${endLine}`
    : `${waiver(own)} ${onLines}`;
}

/** Where a reviewer should look. For a weakened test, that is its edit. */
export function spotOf({
  file,
  line,
  endLine,
  lead: { weakenedAt },
}: Finding): Pick<Finding, 'file' | 'line' | 'endLine'> {
  return weakenedAt ? { ...weakenedAt, endLine: weakenedAt.line } : { file, line, endLine };
}

export function placeOf(finding: Finding): string {
  const { file, line, endLine } = spotOf(finding);
  return `${file}:${line}${endLine > line ? `-${endLine}` : ''}`;
}
