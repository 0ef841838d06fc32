import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, readText } from '../../system/files.js';
import { findProgram } from '../../system/shell.js';
import type { Runner } from '../runner.js';

const CONFIGS = ['pytest.ini', 'conftest.py', 'pyproject.toml', 'tox.ini', 'setup.cfg'];
const TEST_FILE = /^test_.*\.py$|_test\.py$/;

function evidenceIn(cwd: string): string | undefined {
  const config = CONFIGS.find((name) => readText(join(cwd, name))?.includes('pytest'));
  const holdsTests = (folder: string) =>
    listFolder(join(cwd, folder)).some((name) => TEST_FILE.test(name));
  return config ?? (['.', 'tests', 'test'].some(holdsTests) ? 'test files' : undefined);
}

export const pytest: Runner = {
  languages: ['python'],
  detect(cwd) {
    const evidence = evidenceIn(cwd);
    const own = ['.venv/bin/python', 'venv/bin/python'].find((path) => existsSync(join(cwd, path)));
    const python = own ?? (findProgram('python') ? 'python' : 'python3');
    return evidence ? { command: `${python} -m pytest -x`, evidence } : undefined;
  },
};
