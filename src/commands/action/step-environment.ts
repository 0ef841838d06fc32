// Leaves the action's children with the environment that a `run:` step would have.
import * as core from '@actions/core';
import { optionsOf } from '../../options/table.js';
import { withholdFromProject } from '../../system/environment.js';

/** The runner sets these for actions alone, over any value that the workflow gave them. */
const FOR_ACTIONS_ONLY = [
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_RUNTIME_URL',
  'ACTIONS_RESULTS_URL',
  'ACTIONS_CACHE_URL',
  'ACTIONS_CACHE_MODE',
  'ACTIONS_CACHE_SERVICE_V2',
];

const TOKEN_INPUT = 'github-token';

export type InputReader = (name: string) => string;

const variableOf = (input: string) => `INPUT_${input.toUpperCase()}`;

/** Call it before any program starts. The token is then to be had only from the reader it gives. */
export function takeInputs(): InputReader {
  const token = core.getInput(TOKEN_INPUT);
  // Deleted and not just withheld, so that no way of starting a child can pass them on.
  for (const name of [variableOf(TOKEN_INPUT), ...FOR_ACTIONS_ONLY]) delete process.env[name];
  withholdFromProject(optionsOf('action').map(({ name }) => variableOf(name)));
  return (name) => (name === TOKEN_INPUT ? token : core.getInput(name));
}
