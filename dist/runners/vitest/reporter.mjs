// A reporter is the one thing that every version of vitest hands its instance to.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export default class {
  onInit(vitest) {
    const leave = require('./leave.cjs')(vitest);
    const selection = process.env.BUGBAIT_SELECTION;
    delete process.env.BUGBAIT_SELECTION;
    if (selection) require('./narrowed.cjs')(vitest, JSON.parse(selection));
    else require('./resident.cjs')(vitest, leave);
  }
}
