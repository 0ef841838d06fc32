const fixed = (number, digits) => (Number.isFinite(number) ? number.toFixed(digits) : '');

/** The first column is aligned left, the others right. */
export function table(rows) {
  const width = (column) => Math.max(...rows.map((row) => String(row[column] ?? '').length));
  const pad = (cell, column) => String(cell)[column ? 'padStart' : 'padEnd'](width(column));
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}

function costs({ suite, engines, peers }) {
  const measured = [...engines, ...peers].filter(({ error }) => !error);
  return table([
    ['', 'seconds', 'suite runs', 'mutants', 'tried', 's per tried', 'own CPU s', 'own MB'],
    ['suite run', fixed(suite.seconds, 2), '1.0'],
    ...measured.map((row) => [
      row.name,
      fixed(row.seconds, 2),
      fixed(row.suiteRuns, 1),
      row.mutants,
      row.tried,
      fixed(row.secondsPerMutant, 3),
      fixed(row.cpuSeconds, 2),
      fixed(row.peakMegabytes, 0),
    ]),
  ]);
}

function phaseSplit({ name: title, phases, seconds }) {
  const rows = Object.entries(phases).map(([name, spent]) => [
    name,
    `${fixed(spent, 2)} s`,
    `${fixed((100 * spent) / seconds, 0)}%`,
  ]);
  return `${title}, by phase:\n${table(rows)}`;
}

function verdicts(differences) {
  if (!differences) return 'Verdicts were not compared: that takes two engines or numbers of jobs.';
  if (differences.length === 0) return 'No verdict differs.';
  const lines = differences.map(
    ({ id, file, line, original, mutated, between, statuses }) =>
      `  ${id}  ${file}:${line}  ${JSON.stringify(original)} -> ${JSON.stringify(mutated)}  ${statuses[0]} (${between[0]}), ${statuses[1]} (${between[1]})`,
  );
  return `Verdicts that differ:\n${lines.join('\n')}`;
}

function remark({ name, error, scope, counts, report }) {
  if (error) return `${name} could not run. ${error.replaceAll('\n', '\n    ')}`;
  if (report) return report.notes.map((note) => `${name}: ${note}`);
  const statuses = Object.entries(counts).map(([status, count]) => `${count} ${status}`);
  return `${name} (${scope}): ${statuses.join(', ')}`;
}

export function describe(result) {
  const { name, cmd, base, engines, peers, differences } = result;
  const auto = engines.filter(({ engine, error }) => engine === 'auto' && !error);
  const parts = [
    `${name}: ${cmd} (against ${base})`,
    costs(result),
    ...auto.map(phaseSplit),
    verdicts(differences),
    [...engines, ...peers].flatMap(remark).join('\n'),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
