import type { Detected } from '../model/suite.js';

/** What is known about one way of running tests. */
export interface Runner {
  /** Names of the languages whose code it runs. */
  languages: string[];
  detect(cwd: string): Detected | undefined;
  /** Added to every command's environment, since any script may call this runner. */
  env?(): Record<string, string>;
  buildFailure?(output: string): string | undefined;
}
