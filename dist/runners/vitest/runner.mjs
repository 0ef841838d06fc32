// Vitest may transform this file, so the work is done in one that Node loads itself.
import { createRequire } from 'node:module';

export default await createRequire(import.meta.url)('./worker.cjs')();
