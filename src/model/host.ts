export interface Progress {
  done: number;
  total: number;
  /** An estimate; absent until there is something to base it on. */
  secondsLeft?: number;
}

/** What a run needs from whoever started it: the command line or the action. */
export interface Host {
  /** One line for the log. It may hold users' text. */
  log(line: string): void;
  progress(progress: Progress): void;
  /** Aborted when the run is cancelled. */
  signal: AbortSignal;
}
