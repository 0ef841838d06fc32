// The mutation-testing report schema, which Stryker's viewer and dashboard read.
import type {
  MutantResult,
  MutantStatus,
  MutationTestResult,
} from 'mutation-testing-report-schema';
import type { Status } from '../model/outcome.js';
import type { Report, Row } from '../model/report.js';
import { VERSION } from '../model/version.js';
import type { Listing } from './listing.js';
import { explain } from './wording.js';

const STATUSES: Record<Status, MutantStatus> = {
  caught: 'Killed',
  missed: 'Survived',
  unreached: 'NoCoverage',
  timeout: 'Timeout',
  invalid: 'CompileError',
  ignored: 'Ignored',
  untried: 'Pending',
};

/** Prism's names, where the extension is not one of them. */
const LANGUAGES: [RegExp, string][] = [
  [/^[cm]?jsx?$/, 'javascript'],
  [/^[cm]?tsx?$/, 'typescript'],
  [/^py$/, 'python'],
  [/^rs$/, 'rust'],
  [/^rb$/, 'ruby'],
  [/^(cc|cxx|h|hh|hpp|hxx)$/, 'cpp'],
];

function languageOf(file: string): string {
  const extension = /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? 'plain';
  return LANGUAGES.find(([pattern]) => pattern.test(extension))?.[1] ?? extension;
}

/** The viewer ends a line at these too, and would then cut its diffs from the wrong lines. */
function withoutOddBreaks(text: string): string {
  return text.replace(/[\r\u2028\u2029]/g, ' ');
}

/** Unlike `mutated`, this has the spaces that keep the edit apart from its neighbours. */
function replacementOf({ before, after, column, original }: Row): string {
  const tail = before.length - (column - 1) - original.length;
  return withoutOddBreaks(after.slice(column - 1, after.length - tail));
}

function mutantOf({ row, line, endLine }: Listing['placed'][number]): MutantResult {
  return {
    id: row.id,
    mutatorName: row.operator,
    status: STATUSES[row.status],
    statusReason: explain(row),
    description: `Mutant ${row.id}, on line ${row.line}`,
    replacement: replacementOf(row),
    location: {
      start: { line, column: row.column },
      end: { line: endLine, column: row.endColumn },
    },
  };
}

export function strykerReport({ policy }: Report, listings: Listing[]): MutationTestResult {
  const files = listings.map(({ file, lines, placed }) => [
    file,
    {
      language: languageOf(file),
      source: withoutOddBreaks(lines.join('\n')),
      mutants: placed.map(mutantOf),
    },
  ]);
  // The viewer shows green from `high`, so that is the score that passes.
  const high = Math.round((policy.minScore ?? 1) * 100);
  return {
    schemaVersion: '2',
    thresholds: { high, low: Math.min(high, 60) },
    framework: { name: 'bugbait', version: VERSION },
    files: Object.fromEntries(files),
  };
}

export function renderStryker(report: Report, listings: Listing[]): string {
  return `${JSON.stringify(strykerReport(report, listings))}\n`;
}
