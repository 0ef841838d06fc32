// The coverage file and the mutation report that the user gave.
import { realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { UserError } from '../../model/errors.js';
import type { Row } from '../../model/report.js';
import type { Covered, RiskReport, MutantResult } from './ranking.js';
import { describeEdit, plural } from '../../report/wording.js';
import type { PlannedChange } from '../check/plan.js';
import { readCoverage } from './coverage-file.js';
import { matchPaths, projectOf } from './paths.js';

export interface GivenFiles {
  coverage?: string;
  mutationReport?: string;
}

interface Given {
  coverageOf?: RiskReport['coverageOf'];
  reaches?: Covered[];
  trials?: MutantResult[];
  unmatched: string[];
  /** Files that have changed since the mutation report was made. */
  stale: Set<string>;
}

const PATHS_NAMED = 3;

function examples(paths: string[]): string {
  return paths.slice(0, PATHS_NAMED).join(', ') + (paths.length > PATHS_NAMED ? ', …' : '');
}

export function trialOf(row: Row): MutantResult {
  const { file, line, column, status } = row;
  return { file, line, column, status, description: describeEdit(row) };
}

/** Reads the files that the user gave, with their paths made the project's. */
export async function readGiven(
  { coverage: coveragePath, mutationReport }: GivenFiles,
  { root, directory }: { root: string; directory: string },
  { change, sources }: PlannedChange,
  notes: string[],
): Promise<Given> {
  const project = projectOf(root, change.paths);
  const unmatched: string[] = [];
  const stale = new Set<string>();
  const near = (path: string) => [
    directory,
    '',
    relative(root, realpathSync(dirname(path))),
    relative(root, realpathSync(`${dirname(path)}/..`)),
  ];

  function placed<T extends { file: string }>(items: T[], path: string, folders: string[]): T[] {
    const matches = matchPaths(
      items.map(({ file }) => file),
      project,
      folders,
    );
    const lost = [...matches.keys()].filter((file) => !matches.get(file));
    if (lost.length > 0 && lost.length === matches.size) {
      throw new UserError(
        `No path in ${path} is a file of this project: ${examples(lost)}. Give --working-directory the folder that they start at.`,
      );
    }
    if (lost.length > 0)
      notes.push(`${plural(lost.length, 'path')} in ${path} matched no file: ${examples(lost)}.`);
    for (const file of lost) unmatched.push(file);
    return items.flatMap((item) => {
      const file = matches.get(item.file);
      return file && sources.has(file) ? [{ ...item, file }] : [];
    });
  }

  async function trialsIn(path: string): Promise<MutantResult[]> {
    const read = await (await import('./mutation-file.js')).readMutations(path);
    if ('trials' in read) {
      const home = read.module === '' ? '' : project.modules.get(read.module ?? '');
      return placed(read.trials, path, [...(home === undefined ? [] : [home]), ...near(path)]);
    }
    const lines = new Map([...sources].map(([file, { text }]) => [file, text.split(/\r?\n/)]));
    const rows = placed(read.rows, path, ['']);
    const isCurrent = ({ file, line, before }: Row) =>
      lines.get(file)?.[line - 1] === before.split('\n')[0];
    const current = rows.filter(isCurrent);
    for (const row of rows) if (!isCurrent(row)) stale.add(row.file);
    if (current.length < rows.length) {
      notes.push(
        `Left out ${plural(rows.length - current.length, 'mutant')} of ${path}, whose lines have changed since.`,
      );
    }
    return current.map(trialOf);
  }

  const coverage = coveragePath === undefined ? undefined : readCoverage(coveragePath);
  return {
    coverageOf: coverage?.of,
    reaches: coverage && placed(coverage.reaches, coveragePath!, near(coveragePath!)),
    trials: mutationReport === undefined ? undefined : await trialsIn(mutationReport),
    unmatched,
    stale,
  };
}
