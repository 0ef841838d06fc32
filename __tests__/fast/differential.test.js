import { join } from 'node:path';
import { expect } from 'vitest';
import { check, compare, writeProject } from '../../scripts/verdicts/compare.js';
import { projectFor, RUNNERS } from '../../scripts/verdicts/runners.js';
import { ROOT, scratch } from '../support/project.js';
import { needing } from '../support/toolchains.js';

// Every mutant is tried, since a sample would part those that cancel. So slow runners get few
// shapes; `npm run soak:verdicts` gives every runner all of them.
const PROGRAMS = {
  unittest: { seed: 3, shapes: ['setUp', 'pair', 'cache'] },
  pytest: { seed: 1, shapes: ['setUp'] },
  mocha: { seed: 2, shapes: ['packageMemory', 'packageTotal', 'setUp'] },
  'node-test': { seed: 1, shapes: ['setUp'] },
  jest: { seed: 1, shapes: ['setUp'] },
  vitest: { seed: 1, shapes: ['setUp'] },
  go: { seed: 1, shapes: ['setUp'] },
  cargo: { seed: 1, shapes: ['setUp'] },
};

for (const [name, runner] of Object.entries(RUNNERS))
  needing(runner.needs)(`${name}: auto and plain find the same gaps`, async () => {
    const project = projectFor(runner, PROGRAMS[name].seed, PROGRAMS[name].shapes);
    const cwd = scratch();
    writeProject(cwd, project);
    const run = { bundle: join(ROOT, 'dist'), cwd, args: ['--cmd', project.cmd, '--max', '0'] };
    const [plain, auto] = [await check('plain', run), await check('auto', run)];
    const { compared, differences, fellBack } = compare(plain, auto);
    expect(compared).toBeGreaterThan(3);
    expect(fellBack, auto.log).toBe(false);
    expect(differences, Object.values(project.change)[0]).toEqual([]);
  });
