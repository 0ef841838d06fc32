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
