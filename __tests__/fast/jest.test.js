import { test } from 'vitest';
import { keepsTheContract } from './contract.js';
import { agreesWithPlain, SEEDS } from './differential.js';

const jest = {
  language: 'javascript',
  cmd: 'node_modules/.bin/jest',
  isolatesFiles: true,
  files: { 'package.json': '{ "jest": { "transform": {} } }' },
  testFile: (name, tests) => ({
    [`${name}.test.js`]: [
      "const assert = require('node:assert');",
      "const { execFileSync } = require('node:child_process');",
      "const code = require('./code.js');",
      ...tests.map(([title, body]) => `test('${title}', () => { ${body} });`),
    ].join('\n'),
  }),
};

test('jest keeps the contract', () => keepsTheContract(jest));

test.runIf(process.env.BUGBAIT_PROGRAMS).each(SEEDS)(
  'jest agrees with the plain engine on program %i',
  (seed) => agreesWithPlain(jest, seed),
);
