import { runAction } from './commands/action/run.js';
import { trustCheckout } from './commands/action/runner.js';
import { isPostStep, runPostStep, withPostStep } from './commands/action/post-step.js';

await trustCheckout();
process.exitCode = await (isPostStep() ? runPostStep() : withPostStep(runAction));
