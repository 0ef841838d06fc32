import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../__tests__/support/environment.js';
import { failure, timed } from './run.js';
import { inScratch } from './scratch.js';

const TRIED = ['caught', 'missed', 'timeout'];

async function bugbait({ checkout, base, cmd, env }, flags, nodeFlags = []) {
  const cli = [process.execPath, ...nodeFlags, join(ROOT, 'dist/cli.js')];
  const args = ['--base', base, '--cmd', cmd, '--json', ...flags];
  const run = await timed([...cli, ...args], { cwd: checkout, env });
  if (!run.stdout) throw failure('bugbait', run);
  const report = JSON.parse(run.stdout);
  if (report.result === 'error')
    throw new Error(`${report.message}\n${report.output ?? ''}`.trim());
  return { ...run, report };
}

/** Every mutant of the change, untried. */
export async function listMutants(subject) {
  return (await bugbait(subject, ['--list', '--max', '0'])).report.mutants;
}

/** Seconds by phase, from lines that say when each began. A repeated phase is summed. */
export function splitPhases(log, seconds) {
  const marks = [...`0 start-up and planning\n${log}`.matchAll(/^(\d+) (.+)$/gm)];
  const phases = {};
  marks.forEach(([, start, name], index) => {
    const end = marks[index + 1]?.[1] ?? seconds * 1000;
    phases[name] = (phases[name] ?? 0) + (end - start) / 1000;
  });
  return phases;
}

export function measureEngine(subject, engine, { max, jobs }) {
  return inScratch(async (folder) => {
    const [phasesFile, usageFile] = [join(folder, 'phases'), join(folder, 'usage')];
    writeFileSync(phasesFile, '');
    const preload = new URL('usage.js', import.meta.url);
    preload.searchParams.set('file', usageFile);
    const flags = Object.entries({ engine, max, jobs }).flatMap(([name, value]) =>
      value === undefined ? [] : [`--${name}`, value],
    );
    const { seconds, report, stderr } = await bugbait(
      { ...subject, env: { ...subject.env, BUGBAIT_PHASES: phasesFile } },
      [...flags, '--report-dir', folder],
      ['--import', preload.href],
    );
    return {
      seconds,
      mutants: report.mutants.length - report.skipped - report.ignored,
      tried: report.mutants.filter(({ status }) => TRIED.includes(status)).length,
      phases: splitPhases(readFileSync(phasesFile, 'utf8'), seconds),
      ...JSON.parse(readFileSync(usageFile, 'utf8')),
      report,
      log: stderr,
    };
  });
}

/** The mutants on whose status two reports disagree, also those that only one of them has. */
export function differences(first, second) {
  const statusIn = (report, id) => report.mutants.find((m) => m.id === id)?.status ?? 'absent';
  const all = new Map([...first.mutants, ...second.mutants].map((mutant) => [mutant.id, mutant]));
  return [...all.values()]
    .map(({ id, file, line, original, mutated }) => {
      const statuses = [statusIn(first, id), statusIn(second, id)];
      return { id, file, line, original, mutated, statuses };
    })
    .filter(({ statuses }) => statuses[0] !== statuses[1]);
}
