import { runAction } from './commands/action.js';

process.exitCode = await runAction();
