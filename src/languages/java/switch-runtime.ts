// The run-time part of switches on the JVM, which knows nothing of the language that calls it.
import { unicodeLiteral } from '../literals.js';

export const RUNTIME = 'java/switch.java';

/** The Java source of a class with the static methods `hit`, `differs` and `on`. */
export function helperClass(
  runtime: string,
  name: string,
  folder: string,
  keyLimit: number,
): string {
  return runtime
    .slice(runtime.indexOf('\n/**'))
    .replaceAll('HELPER', name)
    .replaceAll('KEY_LIMIT', String(keyLimit))
    .replace('FOLDER', () => unicodeLiteral(folder));
}
