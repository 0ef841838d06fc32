import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { check, compare, writeProject } from '../../scripts/verdicts/compare.js';
import { projectFor, RUNNERS } from '../../scripts/verdicts/runners.js';
import { cleanEnv } from '../support/environment.js';
import { ROOT, scratch } from '../support/project.js';
import { needing } from '../support/toolchains.js';

// Every mutant is tried, since a sample would part those that cancel. So slow runners get few
// shapes; `npm run soak:verdicts` gives every runner all of them.
const PROGRAMS = {
  unittest: { seed: 3, shapes: ['setUp', 'pair', 'cache'], underPlain: true },
  pytest: { seed: 1, shapes: ['setUp'] },
  mocha: { seed: 2, shapes: ['packageMemory', 'packageTotal', 'setUp'] },
  'node-test': { seed: 1, shapes: ['setUp'] },
  jest: { seed: 1, shapes: ['setUp'] },
  vitest: { seed: 1, shapes: ['setUp'] },
  go: { seed: 1, shapes: ['setUp'] },
  cargo: { seed: 1, shapes: ['setUp'] },
};

/** What `plain` would say, from one run of the command for each mutant and not five. */
function byHand(cwd, cmd, mutants) {
  const env = cleanEnv({ PYTHONDONTWRITEBYTECODE: '1' });
  return mutants.map((mutant) => {
    const { file, line, endLine, after } = mutant;
    const text = fs.readFileSync(join(cwd, file), 'utf8');
    const lines = text.split('\n').toSpliced(line - 1, endLine - line + 1, after);
    fs.writeFileSync(join(cwd, file), lines.join('\n'));
    const { status } = spawnSync(cmd, { cwd, env, shell: true, stdio: 'ignore' });
    fs.writeFileSync(join(cwd, file), text);
    return { ...mutant, status: status === 0 ? 'missed' : 'caught' };
  });
}

for (const [name, runner] of Object.entries(RUNNERS))
  needing(runner.needs)(`${name}: auto finds the gaps that the command itself has`, async () => {
    const { seed, shapes, underPlain } = PROGRAMS[name];
    const project = projectFor(runner, seed, shapes);
    const cwd = scratch();
    writeProject(cwd, project);
    const run = { bundle: join(ROOT, 'dist'), cwd, args: ['--cmd', project.cmd, '--max', '0'] };
    const auto = await check('auto', run);
    const plain = underPlain
      ? await check('plain', run)
      : { mutants: byHand(cwd, project.cmd, auto.mutants) };
    const { compared, differences, fellBack } = compare(plain, auto);
    expect(compared).toBeGreaterThan(3);
    expect(fellBack, auto.log).toBe(false);
    expect(differences, Object.values(project.change)[0]).toEqual([]);
  });
