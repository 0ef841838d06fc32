// Starts the bundled action as a runner does. The demo uses it too, so it does not import vitest.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { cleanEnv, ROOT } from '../environment.js';

function inputVariables(declared, given, token) {
  for (const name of Object.keys(given)) {
    if (!(name in declared)) throw new Error(`action.yml has no input ${name}.`);
  }
  return Object.fromEntries(
    Object.entries(declared).map(([name, input]) => {
      const fallback = String(input.default ?? '').replace(/\$\{\{ *github\.token *\}\}/, token);
      return [`INPUT_${name.toUpperCase()}`, String(given[name] ?? fallback)];
    }),
  );
}

/** The commands that a runner would obey in this output. */
export function commandsIn(output) {
  const unescape = (text) => text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
  const commands = [];
  let resumeWith;
  for (const line of output.split(/\r\n?|\n/)) {
    const match =
      line.match(/^\s*::([^\s:]+) ?(.*?)::(.*)/s) ?? line.match(/##\[(\S+?)( .*?)?\](.*)/s);
    if (!match) continue;
    const [, name, properties = '', message] = match;
    if (resumeWith) {
      if (name === resumeWith) resumeWith = undefined;
    } else if (name === 'stop-commands') {
      resumeWith = message;
    } else {
      const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)];
      const values = Object.fromEntries(pairs.map(([, key, value]) => [key, unescape(value)]));
      commands.push({ name, ...values, message: unescape(message) });
    }
  }
  return commands;
}

function outputsIn(file) {
  const entries = fs.readFileSync(file, 'utf8').matchAll(/^(.+)<<(.+)\r?\n([^]*?)\r?\n\2\r?$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/**
 * Runs one job for an event of the stand-in: the checkout, `prepare(workspace)` for the project's
 * own set-up, then the action. `checkout` takes `ref`, `depth` and git `config`, or is false.
 */
export async function runJob(github, event, options = {}) {
  const { inputs = {}, env, checkout = {}, prepare, onStart, node = process.execPath } = options;
  const job = fs.mkdtempSync(join(github.folder, 'job-'));
  const workspace = join(job, 'workspace');
  if (checkout) github.origin.checkout(workspace, checkout.ref ?? event.ref, checkout);
  else fs.mkdirSync(workspace);
  await prepare?.(workspace);

  const file = (name, content = '') => {
    fs.writeFileSync(join(job, name), content);
    return join(job, name);
  };
  const action = parse(fs.readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  const variables = cleanEnv({
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: github.repository,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event.payload)),
    GITHUB_REF: event.ref,
    GITHUB_SHA: event.sha,
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    GITHUB_STATE: file('state'),
    RUNNER_TEMP: fs.mkdtempSync(join(job, 'temp-')),
    ...inputVariables(action.inputs, inputs, github.token),
    ...env,
  });
  const child = spawn(node, [join(ROOT, action.runs.main)], {
    cwd: options.cwd ?? workspace,
    env: variables,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (log += text));
  }
  onStart?.(child, workspace);
  const [code] = await once(child, 'close');

  /** Runs the `post` step, with the state that the main step saved. */
  const post = () => {
    const saved = Object.entries(outputsIn(variables.GITHUB_STATE));
    const state = Object.fromEntries(saved.map(([name, value]) => [`STATE_${name}`, value]));
    const settings = { cwd: workspace, env: { ...variables, ...state }, encoding: 'utf8' };
    return spawnSync(node, [join(ROOT, action.runs.post)], settings);
  };

  const outputs = outputsIn(variables.GITHUB_OUTPUT);
  return {
    post,
    code,
    log,
    workspace,
    outputs,
    commands: commandsIn(log),
    summary: fs.readFileSync(variables.GITHUB_STEP_SUMMARY, 'utf8'),
    report: outputs.report ? JSON.parse(fs.readFileSync(outputs.report, 'utf8')) : undefined,
  };
}
