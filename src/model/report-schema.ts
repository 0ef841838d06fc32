// Loading zod takes time that a plain check must not pay: import this file with `import()`.
import * as z from 'zod';
import type { Report } from './report.js';
import { MOST_SHARDS } from './shard.js';

const abort = true;
const text = z.string();
const amount = z.int().min(0);
const position = z
  .int()
  .min(1, { abort })
  .max(2 ** 31 - 1, { abort });
const id = text.regex(/^[\w-]{1,64}$/, { error: 'expected a mutant id', abort });

/** Links and annotations are made from it, so it is neither absolute nor has a `..` part. */
const path = text.regex(/^(?![\\/]|[A-Za-z]:[\\/])(?!(?:[\s\S]*[\\/])?\.\.(?:[\\/]|$))[\s\S]+$/, {
  error: 'expected a path inside the repository',
  abort,
});

const span = z.object({ start: amount, end: amount });

const facts = z.object({
  id,
  file: path,
  line: position,
  column: position,
  endLine: position,
  endColumn: position,
  operator: text,
  original: text,
  mutated: text,
  function: text,
  complexity: position.optional(),
  before: text,
  after: text,
  syntax: span
    .extend({
      statement: amount,
      block: amount,
      comparison: amount.optional(),
      whenTrue: span.optional(),
      whenFalse: span.optional(),
      inMarkup: z.boolean().optional(),
    })
    .optional(),
  newWaiver: z.boolean().optional(),
  excuse: z
    .object({
      reason: text,
      unreached: z.boolean().optional(),
      missed: z.boolean().optional(),
      witnesses: z.array(id).optional(),
    })
    .optional(),
  finding: id.optional(),
  caughtBefore: text.optional(),
  weakenedAt: z.object({ file: path, line: position }).optional(),
});

const missed = z.object({
  status: z.literal('missed'),
  reason: z.enum(['no-difference', 'not-asserted', 'test-weakened']).optional(),
  hint: text.optional(),
  reachedBy: z.array(text).optional(),
});
const unreached = z.object({
  status: z.literal('unreached'),
  reason: z.enum(['file-not-loaded', 'line-not-run']),
  detail: text.optional(),
});
const accepted = z.object({ by: text, was: z.discriminatedUnion('status', [missed, unreached]) });

const row = z.discriminatedUnion('status', [
  facts.extend({ status: z.literal('caught'), caughtBy: text.optional() }),
  facts.extend(missed.shape),
  facts.extend(unreached.shape),
  facts.extend({ status: z.literal('timeout'), reason: z.enum(['time', 'memory']) }),
  facts.extend({ status: z.literal('invalid'), detail: text.optional() }),
  facts.extend({
    status: z.literal('ignored'),
    reason: text.optional(),
    accepted: accepted.optional(),
  }),
  facts.extend({ status: z.literal('untried') }),
]);

const filtered = facts
  .pick({ line: true, column: true, operator: true, original: true, mutated: true })
  .partial()
  .extend({ file: path, reason: text });

const shardNumber = position.max(MOST_SHARDS, { abort });

/** Unknown keys are dropped, so a later release's report still opens. */
export const reportSchema = z
  .object({
    schema: z.literal(1),
    base: text,
    commit: text.regex(/^[0-9a-f]{40,64}$/, 'expected a commit hash').optional(),
    result: z.enum(['passed', 'missed', 'incomplete', 'error']),
    exitCode: z.literal([0, 1, 2, 3]),
    complete: z.boolean(),
    score: z.number().min(0).max(1).nullable(),
    caught: amount,
    missed: amount,
    unreached: amount,
    timeout: amount,
    invalid: amount,
    ignored: amount,
    skipped: amount,
    policy: z.object({
      allowPartial: z.boolean(),
      allowUnreached: z.boolean(),
      failOnMissed: z.boolean(),
      minScore: z.number().min(0).max(1).optional(),
    }),
    command: text.optional(),
    message: text.optional(),
    output: text.optional(),
    stopped: z.enum(['budget', 'cancelled', 'unrunnable']).optional(),
    mutants: z.array(row),
    notAssessed: z.array(z.object({ file: path, line: position.optional(), cause: text })),
    newTests: z
      .array(z.object({ name: text, onBase: z.enum(['fails', 'passes', 'does-not-load']) }))
      .optional(),
    filtered: z.array(filtered).optional(),
    notes: z.array(text),
    cost: text.optional(),
    shard: z
      .object({
        index: shardNumber,
        total: shardNumber,
        plan: text.optional(),
        chosen: z.array(id).optional(),
      })
      .optional(),
    merged: z.boolean().optional(),
    lacking: z
      .object({ shards: z.array(shardNumber).max(MOST_SHARDS), mutants: amount })
      .optional(),
  })
  .meta({ title: 'bugbait report' });

/** With optional keys made required, a key that only one side has breaks the comparison. */
type Full<T> = T extends object ? { [Key in keyof T]-?: Full<T[Key]> } : T;
type Fits<Narrow extends Wide, Wide> = Narrow;
type Parsed = z.infer<typeof reportSchema>;

/** Does not compile once the schema and `Report` differ. */
export type InStep = [
  Fits<Parsed, Report>,
  Fits<Report, Parsed>,
  Fits<Full<Parsed>, Full<Report>>,
  Fits<Full<Report>, Full<Parsed>>,
];

export function reportJsonSchema(): object {
  return z.toJSONSchema(reportSchema, { io: 'input', target: 'draft-7' });
}
