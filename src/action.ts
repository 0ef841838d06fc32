import { runAction } from './commands/action.js';
import { trustCheckout } from './commands/action-runner.js';
import { isPostStep, runPostStep, withPostStep } from './commands/restore-step.js';

await trustCheckout();
process.exitCode = await (isPostStep() ? runPostStep() : withPostStep(runAction));
