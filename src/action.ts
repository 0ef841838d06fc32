import { runAction } from './commands/action.js';
import { isPostStep, runPostStep, withPostStep } from './commands/restore-step.js';

process.exitCode = await (isPostStep() ? runPostStep() : withPostStep(runAction));
