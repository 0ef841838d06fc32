/** A test command that was found by looking at the project. */
export interface Detected {
  command: string;
  /** What gave it away, for the log: `go.mod`. */
  evidence: string;
}

/** How to run the tests for one command. */
export interface Suite {
  command: string;
  env: Record<string, string>;
  /** Why the build failed, if this output of a failed run says that it did. */
  buildFailure(output: string): string | undefined;
}
