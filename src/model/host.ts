export interface Progress {
  done: number;
  total: number;
  /** An estimate; absent until there is something to base it on. */
  secondsLeft?: number;
}

/** A host that also keeps what a reader of the result should know. */
export interface NotingHost extends Host {
  /** Logs a sentence, once, and adds it to the report. */
  note(sentence: string): void;
  notes: string[];
  /** The seconds that each phase has taken so far. The first, `plan`, began with the process. */
  phases(): Map<string, number>;
}

export function noting(host: Host): NotingHost {
  const notes: string[] = [];
  const note = (sentence: string) => {
    if (notes.includes(sentence)) return;
    notes.push(sentence);
    host.log(sentence);
  };
  const spent = new Map<string, number>();
  let [current, began] = ['plan', 0];
  function phases(): Map<string, number> {
    const now = performance.now();
    spent.set(current, (spent.get(current) ?? 0) + (now - began) / 1000);
    began = now;
    return spent;
  }
  function phase(name: string): void {
    phases();
    current = name;
    host.phase?.(name);
  }
  return { ...host, note, notes, phase, phases };
}

/** What a run needs from whoever started it: the command line or the action. */
export interface Host {
  /** One line for the log. It may hold users' text. */
  log(line: string): void;
  progress(progress: Progress): void;
  /** Marks the start of a part of the run. */
  phase?(name: string): void;
  /** Aborted when the run is cancelled. */
  signal: AbortSignal;
}
