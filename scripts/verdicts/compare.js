// Runs both engines through the command line, and compares their reports.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { cleanEnv, gitIn, ROOT } from '../../__tests__/support/environment.js';

/** Makes `root` a repository with the project's change uncommitted. */
export function writeProject(root, { base, change, linked }) {
  const place = (name) => {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    return join(root, name);
  };
  const write = (files) => {
    for (const [name, content] of Object.entries(files)) fs.writeFileSync(place(name), content);
  };
  write(base);
  for (const name of linked ? [`node_modules/${linked}`, `node_modules/.bin/${linked}`] : [])
    fs.symlinkSync(join(ROOT, name), place(name));
  const git = gitIn(root);
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-q', '-m', 'base');
  write(change);
}

/** The mutants and the log of one check. It throws if the check gave no verdicts. */
export async function check(engine, { bundle, cwd, args, env }) {
  const words = [join(bundle, 'cli.js'), ...args, '--engine', engine, '--json'];
  const child = spawn(process.execPath, words, {
    cwd,
    env: cleanEnv(env),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [json, log] = await Promise.all([text(child.stdout), text(child.stderr)]);
  if (!json) throw new Error(`${engine} gave no report:\n${log}`);
  const { result, stopped, message, output, mutants } = JSON.parse(json);
  if (result === 'error' || stopped)
    throw new Error(`${engine} broke off: ${message ?? stopped}\n${output ?? log}`);
  return { mutants, log };
}

const isGap = (status) => status === 'missed' || status === 'unreached';

/** Pairs the mutants that both tried. A difference is a gap under one engine only. */
export function compare(plain, auto) {
  const underAuto = new Map(auto.mutants.map(({ id, status }) => [id, status]));
  if (underAuto.size !== plain.mutants.length || plain.mutants.some(({ id }) => !underAuto.has(id)))
    throw new Error('The engines list different mutants.');
  const pairs = plain.mutants
    .map((mutant) => ({ ...mutant, auto: underAuto.get(mutant.id) }))
    .filter(({ status, auto }) => status !== 'untried' && auto !== 'untried');
  return {
    compared: pairs.length,
    gaps: pairs.filter(({ status }) => isGap(status)).length,
    // Agreement says little if `auto` did what `plain` does.
    fellBack: /\d because /.test(auto.log),
    differences: pairs
      .filter(({ status, auto }) => isGap(status) !== isGap(auto))
      .map(
        ({ id, file, line, before, after, status, auto }) =>
          `${file}:${line} ${id} \`${before.trim()}\` -> \`${after.trim()}\`: plain ${status}, auto ${auto}`,
      ),
  };
}
