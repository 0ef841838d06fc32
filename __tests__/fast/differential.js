import { expect } from 'vitest';
import { projectFor } from './contract.js';
import { generate } from './programs.js';

/** BUGBAIT_PROGRAMS=20 tries that many programs, with every mutant of each. */
const MORE = Number(process.env.BUGBAIT_PROGRAMS ?? 0);
export const SEEDS = Array.from({ length: MORE || 1 }, (_, index) => index + 1);

/** The fast engine gives the plain engine's verdicts on a generated program. */
export async function agreesWithPlain(runner, seed) {
  const { source, testFiles } = generate(seed, runner.language, runner.isolatesFiles);
  const repo = projectFor(runner, source, testFiles);
  const verdicts = async (engine) => {
    const { report } = await repo.check([
      '--cmd',
      runner.cmd,
      '--engine',
      engine,
      '--max',
      MORE ? '0' : '16',
    ]);
    expect(report.caught + report.missed, report.output).toBeGreaterThan(0);
    return report.mutants.map(
      ({ line, original, mutated, status }) => `${line}: ${original} -> ${mutated} ${status}`,
    );
  };
  expect(await verdicts('auto'), source).toEqual(await verdicts('plain'));
}
