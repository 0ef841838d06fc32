import { availableParallelism } from 'node:os';
import { MOST_SHARDS, type Shard } from '../model/shard.js';

/** Turns an option's text into its value, or gives `undefined` for text that it refuses. */
export interface ValueType<T> {
  /** Completes "expected …". */
  expected: string;
  /** Stands for the value in `--help`; a flag has none. */
  placeholder?: string;
  /** The JSON schema of its value in the configuration file, unless that is any string. */
  schema?: object;
  parse(text: string): T | undefined;
  /** The part of a refused text that is to blame. */
  culprit?(text: string): string | undefined;
}

export function text(placeholder: string): ValueType<string> {
  return { expected: 'some text', placeholder, parse: (value) => value };
}

export const flag: ValueType<boolean> = {
  expected: 'true or false',
  schema: { enum: [true, false, 'true', 'false'] },
  parse: (value) => (/^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined),
};

export const wholeNumber: ValueType<number> = {
  expected: 'a whole number, 0 or more',
  placeholder: 'n',
  schema: {
    anyOf: [
      { type: 'integer', minimum: 0 },
      { type: 'string', pattern: '^\\d+$' },
    ],
  },
  parse: (value) => (/^\d{1,15}$/.test(value) ? Number(value) : undefined),
};

const MOST_WORKERS = 256;

export const workers: ValueType<number> = {
  expected: `auto, or a whole number from 1 to ${MOST_WORKERS}`,
  placeholder: 'n|auto',
  schema: {
    anyOf: [
      { type: 'integer', minimum: 1, maximum: MOST_WORKERS },
      { type: 'string', pattern: '^(auto|\\d+)$' },
    ],
  },
  parse(value) {
    const count = value === 'auto' ? availableParallelism() : wholeNumber.parse(value);
    return count && count <= MOST_WORKERS ? count : undefined;
  },
};

export const share: ValueType<Shard> = {
  expected: `i/n with i from 1 to n and n up to ${MOST_SHARDS}, such as 2/4`,
  placeholder: 'i/n',
  parse(value) {
    const [, index = 0, total = 0] = /^(\d+) *\/ *(\d+)$/.exec(value)?.map(Number) ?? [];
    return index >= 1 && index <= total && total <= MOST_SHARDS ? { index, total } : undefined;
  },
};

export const fraction: ValueType<number> = {
  expected: 'a number from 0 to 1, such as 0.8',
  placeholder: '0..1',
  schema: { anyOf: [{ type: 'number', minimum: 0, maximum: 1 }, { type: 'string' }] },
  parse: (value) => (/^\d*\.?\d+$/.test(value) && Number(value) <= 1 ? Number(value) : undefined),
};

const SECONDS_IN: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600 };
const LONGEST_SECONDS = 24 * 3600;

/** In seconds. */
export const duration: ValueType<number> = {
  expected: 'a time above 0 and up to 24h: seconds, or with units as in 90s, 10m or 1h30m',
  placeholder: 'time',
  schema: { anyOf: [{ type: 'number', exclusiveMinimum: 0 }, { type: 'string' }] },
  parse(value) {
    if (!/^(\d*\.?\d+|(\d*\.?\d+ ?[smh] ?)+)$/.test(value)) return undefined;
    let seconds = 0;
    for (const [, amount, unit = ''] of value.matchAll(/(\d*\.?\d+) ?([smh]?)/g)) {
      seconds += Number(amount) * (SECONDS_IN[unit] ?? 1);
    }
    return seconds > 0 && seconds <= LONGEST_SECONDS ? seconds : undefined;
  },
};

/** In bytes. */
export const size: ValueType<number> = {
  expected: 'a size with its unit, such as 500MB or 2GB',
  placeholder: 'size',
  parse(value) {
    const [, amount, unit = ''] = /^(\d*\.?\d+) ?([kmgt])(?:i?b)?$/i.exec(value) ?? [];
    return Number(amount) * 1024 ** ('kmgt'.indexOf(unit.toLowerCase()) + 1) || undefined;
  },
};

export function choice<const Name extends string>(...names: Name[]): ValueType<Name> {
  return {
    expected: names.join(' or '),
    placeholder: names.join('|'),
    schema: { enum: names },
    parse: (value) => names.find((name) => name === value),
  };
}

const LIST_SCHEMA = { anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }] };

/** Items by line or comma. A comma inside braces belongs to its glob: `*.{js,ts}`. */
export function list(placeholder: string): ValueType<string[]> {
  return {
    expected: 'a list, by line or comma',
    placeholder,
    schema: LIST_SCHEMA,
    parse: (value) =>
      value
        .split(/\r?\n|,(?![^{}]*\})/)
        .map((item) => item.trim())
        .filter(Boolean),
  };
}

/** Bare names replace the defaults; `+name` and `-name` then add and drop, in order. */
export function selection(
  known: readonly string[],
  defaults: readonly string[],
): ValueType<string[]> {
  const itemsOf = (value: string) => value.split(/[\s,]+/).filter(Boolean);
  const nameOf = (item: string) => item.replace(/^[+-]/, '');
  return {
    expected: `a list that leaves at least one of ${known.join(', ')}; +name adds and -name drops`,
    placeholder: 'names',
    schema: LIST_SCHEMA,
    culprit: (value) => itemsOf(value).find((item) => !known.includes(nameOf(item))),
    parse(value) {
      const items = itemsOf(value);
      if (!items.every((item) => known.includes(nameOf(item)))) return undefined;
      const chosen = new Set(items.some((item) => item === nameOf(item)) ? [] : defaults);
      for (const item of items) {
        if (item.startsWith('-')) chosen.delete(nameOf(item));
        else chosen.add(nameOf(item));
      }
      // With no operator every change would pass.
      return chosen.size > 0 ? [...chosen] : undefined;
    },
  };
}
