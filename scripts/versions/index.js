// npm run test:versions [-- RUNNER...]
// Installs each version of a runner in a temporary project, and checks its verdicts and its engine.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cleanEnv, gitIn, ROOT } from '../../__tests__/support/environment.js';
import { RUNNERS, VERDICTS } from './runners.js';

// Neither environment is active, so the run also shows that bugbait finds it.
const env = cleanEnv({ VIRTUAL_ENV: undefined, CONDA_DEFAULT_ENV: undefined });

/** Each gives the version that it installed. */
const INSTALLERS = {
  npm(run, name, version) {
    run('npm', 'install', '--no-save', '--no-audit', '--no-fund', version);
    return run('node', '-p', `require('./node_modules/${name}/package.json').version`);
  },
  pip(run, name, version) {
    run('python3', '-m', 'venv', '--without-pip', '.venv');
    run('python3', '-m', 'pip', '--python', '.venv', 'install', '--no-compile', version);
    return run('.venv/bin/python', '-c', `import ${name}; print(${name}.__version__)`);
  },
};

function write(root, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    fs.writeFileSync(join(root, name), text);
  }
}

/** The installed version, and what is wrong with it. */
function check(cwd, name, version) {
  const { registry, cmd, source, files } = RUNNERS[name];
  const git = gitIn(cwd);
  write(cwd, { '.gitignore': 'node_modules\n.venv\n__pycache__\n', ...files });
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-q', '-m', 'Add the tests');
  write(cwd, source);
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd, env: process.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const installed = INSTALLERS[registry](run, name, version);
  const args = [join(ROOT, 'dist/cli.js'), '--cmd', cmd, '--operators', 'comparison', '--json'];
  const options = { cwd, env: { ...env, BUGBAIT_TRACE: '1' }, encoding: 'utf8' };
  const { stdout, stderr } = spawnSync(process.execPath, args, options);
  const { mutants, message, output = '' } = JSON.parse(stdout);
  const verdicts = [...new Set(mutants.map((one) => `${one.function} ${one.status}`))].join(', ');
  const isFast =
    /^(warm|selected) /m.test(stderr) && !/kept warm|^(rewritten|switched) /m.test(stderr);
  const fault =
    verdicts === VERDICTS ? !isFast && 'the fast engine was not used' : (message ?? verdicts);
  return { installed, fault: fault && `${fault}\n${stderr}${output}` };
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RUNNERS);
const unknown = names.find((name) => !(name in RUNNERS));
if (unknown) throw new Error(`No runner is called ${unknown}: use ${Object.keys(RUNNERS)}.`);
if (parseInt(process.versions.node) < 22)
  throw new Error('The newest runners need Node 22 or newer: put one first on PATH.');

for (const name of names) {
  for (const version of RUNNERS[name].versions) {
    const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'bugbait-versions-')));
    try {
      const { installed, fault } = check(folder, name, version);
      console.log(`${name} ${installed}: ${fault || 'right verdicts, on the fast engine'}`);
      if (fault) process.exitCode = 1;
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  }
}
