import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { project, scratch } from '../support/project.js';
import { withPytest } from '../support/toolchains.js';
import { keepsTheContract } from './contract.js';

const pytest = {
  language: 'python',
  cmd: 'python3 -m pytest',
  testFile: (name, tests) => ({
    [`test_${name}.py`]: `import subject as code\n${tests.map(([test, body]) => `\ndef test_${test}():\n    ${body}\n`).join('')}`,
  }),
};

withPytest('pytest keeps the contract of fast paths', () => keepsTheContract(pytest));

withPytest('a library that a test imports as it runs is not loaded for each trial', async () => {
  const loads = join(scratch(), 'loads');
  const repo = project(
    {
      'pytest.ini': '[pytest]\npythonpath = site-packages\n',
      'site-packages/late.py': `open(${JSON.stringify(loads)}, "a").write(".")\n`,
      ...pytest.testFile('a', [['f', 'import late; assert code.f(3) == 14']]),
    },
    { 'subject.py': 'def f(n):\n    return (n + 4) * 2\n' },
  );
  const { report } = await repo.check(['--cmd', pytest.cmd, '--no-changed-tests']);
  expect([report.caught > 2, report.missed]).toEqual([true, 0]);
  expect(readFileSync(loads, 'utf8').length).toBeLessThan(3 * report.caught);
});
