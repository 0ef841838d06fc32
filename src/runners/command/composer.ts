// What `composer test` would run, so that its linters can be left out.
import { delimiter, join, resolve } from 'node:path';
import { readText } from '../../system/files.js';
import type { Script } from './scripts.js';
import { programName, textOf, type Word } from './words.js';

interface Manifest {
  scripts?: Record<string, unknown>;
  config?: Record<string, string | undefined>;
}

/** Composer's own command wins over a script of the same name. */
const BUILT_IN = /^(install|update|exec|audit|validate|dump-?autoload|check-platform-reqs)$/;
const NO_TIMEOUT = 'Composer\\Config::disableProcessTimeout';
/** A callback, or a directive such as `@putenv`. */
const NEEDS_COMPOSER = /^@|^[\w\\]+::\w+$|@(no_)?additional_args/;

function manifestIn(directory: string): Manifest {
  try {
    return {
      ...(JSON.parse(readText(join(directory, 'composer.json'))?.trim() ?? '') as Manifest),
    };
  } catch {
    // Composer explains a missing or broken manifest better than we could.
    return {};
  }
}

/** The commands that these words run, in order; nothing if only Composer can tell. */
export function composerScripts(words: Word[], directory: string): Script[] | undefined {
  if (!/^composer(\.phar)?$/.test(programName(words[0]?.value))) return undefined;
  const [name, ...rest] = words.slice(/^run(-script)?$/.test(words[1]?.value ?? '') ? 2 : 1);
  if (!name || BUILT_IN.test(name.value) || (rest[0] && rest[0].value !== '--')) return undefined;
  const { scripts, config } = manifestIn(directory);
  const bin = resolve(
    directory,
    config?.['bin-dir'] ?? `${config?.['vendor-dir'] ?? 'vendor'}/bin`,
  );
  const env = { PATH: `${bin}${delimiter}${process.env.PATH ?? ''}` };

  function expand(script: string, args: string, open: string[]): (Script | undefined)[] {
    if (open.includes(script)) return [undefined];
    const lines = [scripts?.[script]].flat().filter((line) => line !== NO_TIMEOUT);
    return lines.flatMap((line) => {
      if (typeof line !== 'string') return [undefined];
      const [, other = '', more = ''] = /^@(\S+)(.*)/.exec(line) ?? [];
      if (scripts?.[other]) return expand(other, `${more} ${args}`, [...open, script]);
      const text = line.replace(/^@php (?=-|\S*[/.]|artisan\b)/, 'php ');
      if (NEEDS_COMPOSER.test(text)) return [undefined];
      return [{ name: script, text: `${text} ${args.trim()}`.trim(), directory, env }];
    });
  }
  const found = expand(name.value, textOf(rest.slice(1)), []);
  return found.every((script) => script !== undefined) ? found : undefined;
}
