// Loading zod takes time that a plain check must not pay: import this file with `import()`.
import * as z from 'zod';
import type { Pair } from './verdict.js';

const MOST_ITEMS = 1000;

const words = z
  .string()
  .trim()
  .min(1, 'it is empty')
  .refine((text) => !text.includes('\0'), 'it holds a NUL character');

const item = z
  .object({
    id: z.preprocess((id) => (typeof id === 'number' ? String(id) : id), words),
    verifier: z.string().trim().nullish(),
    targets: z.array(words).nullish(),
  })
  .transform(({ id, verifier, targets }): Pair => ({
    id,
    verifier: verifier ?? '',
    targets: targets ?? [],
  }))
  .refine(({ verifier, targets }) => targets.length === 0 || words.safeParse(verifier).success, {
    path: ['verifier'],
    message: 'an item with targets needs a command here',
  });

export const contractSchema = z.object({
  items: z
    .array(item)
    .min(1, 'there is no item to check')
    .max(MOST_ITEMS, `there are more than ${MOST_ITEMS} items`)
    .superRefine((items, context) => {
      const firsts = new Map<string, number>();
      for (const [index, { id }] of items.entries()) {
        const message = `${JSON.stringify(id)} is already the id of items[${firsts.get(id)}]`;
        if (firsts.has(id))
          return context.addIssue({ code: 'custom', path: [index, 'id'], message });
        firsts.set(id, index);
      }
    }),
});
