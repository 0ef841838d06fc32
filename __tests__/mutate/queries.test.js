import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/languages/index.ts';

// Tree-sitter accepts `[[(a) (b)] (c)] @label`, and then leaves `(b)` without the label.
test.each(LANGUAGES)('no choice in the queries of $name opens with another', ({ dialects }) => {
  for (const { query } of dialects) {
    const bare = query.replace(/"(\\.|[^"\\\n])*"|;.*/g, '');
    expect(bare.match(/\[\s*\[.*/g)).toBeNull();
  }
});
