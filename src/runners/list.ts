import { cargo } from './cargo/index.js';
import { ctest } from './ctest/index.js';
import { django } from './django/index.js';
import { dotnet } from './dotnet/index.js';
import { goTest } from './go-test/index.js';
import { gradle } from './gradle/index.js';
import { jest } from './jest/index.js';
import { maven } from './maven/index.js';
import { make } from './make/index.js';
import { mocha } from './mocha/index.js';
import { nodeTest } from './node-test/index.js';
import { pytest } from './pytest/index.js';
import type { Runner } from './runner.js';
import { unittest } from './unittest/index.js';
import { vitest } from './vitest/index.js';
import { minitest } from './minitest/index.js';
import { phpunit } from './phpunit/index.js';
import { rspec } from './rspec/index.js';

/** Of two that detect a project for the same language, the earlier wins. */
export const RUNNERS: Runner[] = [
  django,
  pytest,
  unittest,
  vitest,
  jest,
  mocha,
  nodeTest,
  goTest,
  cargo,
  maven,
  gradle,
  rspec,
  minitest,
  phpunit,
  ctest,
  make,
  dotnet,
];
