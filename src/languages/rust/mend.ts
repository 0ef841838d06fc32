import { between, mendBy } from '../mending.js';

export const mend = mendBy([
  // In an `unsafe extern` block.
  [/\b(safe(?=\s+(?:fn|static)\s)|unsafe(?=\s+static\s))/dg],
  // On a field of a pattern, where a bare name holds nothing to mutate.
  [new RegExp(String.raw`(#\[cfg\(${between('()')}\)\])\s*(?:ref |mut )*\w+(?:: _)?\s*[,}]`, 'dg')],
  // Macros whose names the grammar reserves.
  [/\b(?=(?:try|str)!\s*[([])(\w)/dg, 'x'],
]);
