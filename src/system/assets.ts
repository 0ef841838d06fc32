import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
const bundled = !import.meta.url.endsWith('.ts');

/**
 * A file that ships beside the bundle: `languages/…` and `runners/…` as they lie in `src/`, and
 * `parsers/…` and `viewer/…`, which only bundling collects, so unbundled code borrows those from
 * `dist/`.
 */
export function assetPath(name: string): string {
  if (bundled) return join(here, name);
  return /^(parsers|viewer)\//.test(name) ? join(here, '../../dist', name) : join(here, '..', name);
}
