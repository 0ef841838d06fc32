// The ranking of functions as a table, a pull request comment and SARIF.
import { createHash } from 'node:crypto';
import type { FunctionRisk, RiskReport } from '../model/risk.js';
import { fit, folded } from './markdown-fit.js';
import { clip, code, prose } from './markdown-text.js';
import { printableLine } from './printable.js';
import { renderSarifLog, type SarifFinding, type SarifRule } from './sarif-log.js';
import { describeNotAssessed, plural } from './wording.js';

/** GitHub refuses a comment of more than 65,536 characters. */
const COMMENT_BYTES = 60_000;
const TEXT_BYTES = 400;
const HEADINGS = ['Effective', 'CRAP', 'Complexity', 'Coverage', 'Missed'];

function percent(share: number | null): string {
  return share === null ? 'unknown' : `${Math.floor(share * 100 + 1e-9)}%`;
}

const isBound = (one: FunctionRisk) => one.coverage === null && !one.untrusted;

function figures(one: FunctionRisk): string[] {
  const tried = one.caught + one.missed;
  return [
    `${isBound(one) ? '≤' : ''}${one.effectiveCrap.toFixed(2)}`,
    one.crap?.toFixed(2) ?? '-',
    String(one.complexity),
    percent(one.coverage),
    tried > 0 ? `${one.missed}/${tried}` : '-',
  ];
}

function marks(one: FunctionRisk): string {
  return (['above', 'untrusted', 'undecided'] as const).filter((mark) => one[mark]).join(', ');
}

function summary({ totals, threshold, coverageOf, functions }: RiskReport): string {
  return [
    `${totals.above} of ${plural(totals.functions, 'function')} above ${threshold}.`,
    totals.untrusted > 0 &&
      `${totals.untrusted} untrusted: a mutant survived, so coverage counts as zero.`,
    totals.undecided > 0 &&
      `${totals.undecided} undecided: unknown coverage, untried mutants or a stale report could put them above.`,
    `Coverage is the share of ${coverageOf} that ran.`,
    functions.length < totals.functions && `${functions.length} listed.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function remarks({ notes, notAssessed }: RiskReport): string[] {
  return [...notes, ...notAssessed.map((entry) => `Not assessed: ${describeNotAssessed(entry)}.`)];
}

export function renderRiskTable(report: RiskReport): string {
  const align = (cells: string[]) =>
    cells.map((cell, at) => cell.padStart(Math.max(7, HEADINGS[at]!.length))).join('  ');
  const rows = report.functions.flatMap((one) => [
    `${align(figures(one))}  ${one.function}  ${one.file}:${one.line}${marks(one) && `  (${marks(one)})`}`,
    ...(one.survivors ?? []).map(
      ({ line, description }) => `${align(HEADINGS.map(() => ''))}    line ${line}: ${description}`,
    ),
  ]);
  const table = rows.length > 0 ? [`${align(HEADINGS)}  Function`, ...rows, ''] : [];
  return `${[...table, summary(report), ...remarks(report)].map(printableLine).join('\n')}\n`;
}

export function renderRiskComment(report: RiskReport, limit = COMMENT_BYTES): string {
  const quoted = (text: string) => code(clip(text, TEXT_BYTES));
  // A bar ends a table's cell even inside code, and a backslash before it would undo its escape.
  const cell = (text: string) =>
    quoted(text).replace(/(\\?)\|/g, (_, slash) => `${slash && '\\ '}\\|`);
  const row = (cells: string[]) => `| ${cells.join(' | ')} |\n`;
  const headings = ['Function', 'Place', ...HEADINGS, 'Status'];
  const table = {
    open: row(headings) + row(headings.map((name) => (HEADINGS.includes(name) ? '--:' : '---'))),
    entries: report.functions.map((one) =>
      row([cell(one.function), cell(`${one.file}:${one.line}`), ...figures(one), marks(one)]),
    ),
    close: '\n',
  };
  const survivors = report.functions
    .flatMap((one) => one.survivors ?? [])
    .map(
      ({ file, line, description }) =>
        `- ${quoted(`${file}:${line}`)}: ${prose(clip(description, TEXT_BYTES))}\n`,
    );
  const notes = remarks(report).map((note) => `- Note: ${prose(clip(note, 2 * TEXT_BYTES))}\n`);
  const head = `<!-- bugbait-risk -->\n**Riskiest functions.** ${summary(report)}\n\n`;
  const omission = (count: number) =>
    `${count} more did not fit here. \`--format json\` has everything.\n`;
  const { text, dropped } = fit(
    [table, folded('Bugs that got through', survivors), folded('Notes', notes, true)],
    limit - Buffer.byteLength(head + omission(Number.MAX_SAFE_INTEGER)),
  );
  return head + text + (dropped > 0 ? omission(dropped) : '');
}

const RISKY: SarifRule = {
  id: 'bugbait/risk',
  title: 'A complex function with weak tests',
  description: "This function's effective CRAP score is above the threshold.",
  help: 'Add tests that run and check its branches, or split it.',
};

const UNTRUSTED: SarifRule = {
  id: 'bugbait/untrusted',
  title: 'Coverage that cannot be trusted',
  description: 'The tests still passed with a small bug planted in this function.',
  help: 'Add a test that fails for each surviving mutant. bugbait risk --detailed lists them.',
};

export function renderRiskSarif(report: RiskReport): string {
  const seen = new Map<string, number>();
  const findings = report.functions
    .filter(({ above, untrusted }) => above || untrusted)
    .map((one): SarifFinding => {
      // Overloads share a name.
      const key = `${one.file}\0${one.function}`;
      seen.set(key, (seen.get(key) ?? 0) + 1);
      const message = [
        `Effective CRAP ${isBound(one) ? 'at most ' : ''}${one.effectiveCrap} in ${one.function}: complexity ${one.complexity}, coverage ${percent(one.coverage)}, ${plural(one.missed, 'surviving mutant')}.`,
        ...(one.survivors ?? []).map(({ line, description }) => `Line ${line}: ${description}.`),
      ];
      return {
        ...one,
        ruleId: (one.above ? RISKY : UNTRUSTED).id,
        level: one.above ? 'warning' : 'note',
        message: message.join(' '),
        fingerprint: createHash('sha256')
          .update(`${key}\0${seen.get(key)}`)
          .digest('hex')
          .slice(0, 16),
      };
    });
  return renderSarifLog({
    rules: [RISKY, UNTRUSTED],
    findings,
    notes: [summary(report), ...remarks(report)],
  });
}
