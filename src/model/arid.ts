/** Why code is worth no reviewer's time. A query gives one as `@arid.REASON`. */
export type AridReason =
  | 'logging' // with metrics, tracing and progress output
  | 'timing' // sleeps, timeouts and retry delays
  | 'capacity' // capacity hints and cache sizes
  | 'flags' // flag definitions and help text
  | 'imports'
  | 'entry' // `__main__` and `TYPE_CHECKING` guards
  | 'platform' // a test of the system or the runtime's version; a branch for Windows, elsewhere
  | 'unused' // values that are returned beside an error, or always overwritten
  | 'cosmetic' // styles, colours, sizes and the dressing of charts
  | 'defensive' // fallbacks that a type rules out, or that are neutral
  | 'passed-on' // errors that are only handed on or reworded
  | 'sign' // the zero that a comparator's result is compared with
  | 'wiring' // registrations with a framework, and options of database columns
  | 'hash'
  | 'debugging' // representations for programmers
  | 'deprecated'
  | 'version'
  | 'unreachable'; // assertions that a branch cannot be taken
