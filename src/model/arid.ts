/** Why code is worth no reviewer's time. A query gives one as `@arid.REASON`. */
export type AridReason =
  | 'logging' // with metrics, tracing and progress output
  | 'timing' // sleeps, timeouts and retry delays
  | 'capacity' // capacity hints and cache sizes
  | 'flags' // flag definitions and help text
  | 'imports'
  | 'entry' // `__main__` and `TYPE_CHECKING` guards
  | 'platform' // a test of the system or the runtime's version; a branch for Windows, elsewhere
  | 'unused' // values that are returned beside an error
  | 'version'
  | 'unreachable'; // assertions that a branch cannot be taken
