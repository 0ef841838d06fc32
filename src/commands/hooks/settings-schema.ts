// What `install-hook` reads of Claude Code's settings. It loads zod, so import it with `import()`.
import * as z from 'zod';

const group = z.object({
  hooks: z.array(z.object({ command: z.unknown().optional() })).optional(),
});

export const settingsSchema = z.object({
  hooks: z.object({ Stop: z.array(group).optional() }).optional(),
});

export type Settings = z.infer<typeof settingsSchema>;
