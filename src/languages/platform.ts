/**
 * A query pattern for an `if` whose branch only Windows takes, unless this is Windows. No
 * test here could run it. `test` is a regex for the whole condition, as a query string spells it.
 */
export function windowsOnly(test: string): string {
  if (process.platform === 'win32') return '';
  return `((if_statement condition: (_) @_test @arid.platform consequence: (_) @arid.platform) (#match? @_test "^(${test})$"))`;
}
