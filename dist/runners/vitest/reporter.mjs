// A reporter is the one thing that every version of vitest hands its instance to.
import { createRequire } from 'node:module';

export default class {
  onInit(vitest) {
    createRequire(import.meta.url)('./resident.cjs')(vitest);
  }
}
