import { unicodeLiteral } from '../literals.js';

/** The function in a runtime file, under its name. Without a folder, a probe is a trap. */
export function helperText(runtime: string, name: string, folder?: string): string {
  return runtime
    .slice(runtime.indexOf('function HELPER'))
    .replaceAll('HELPER', name)
    .replace('FOLDER', () => (folder === undefined ? 'null' : unicodeLiteral(folder)));
}
