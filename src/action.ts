import { runAction } from './commands/action/run.js';
import { trustCheckout } from './commands/action/runner.js';
import { isPostStep, runPostStep, withPostStep } from './commands/action/post-step.js';
import { takeInputs } from './commands/action/step-environment.js';

const input = takeInputs();
await trustCheckout();
process.exitCode = await (isPostStep() ? runPostStep() : withPostStep(() => runAction(input)));
