// Svelte's runes, which also stand in `.svelte.js` modules. Its compiler knows each by its place.
const RUNE = String.raw`(#match? @_rune "^[$](state|derived|effect|props|bindable|inspect)([.](raw|by|pre|id|trace))?$")`;
const CALL = '(call_expression function: (_) @_rune)';

export const runes = String.raw`
(${CALL} @keep.deletion @keep.probe ${RUNE})
((call_expression function: (_) @_rune arguments: (arguments (_) @probe.expression)) (#eq? @_rune "$derived"))
((expression_statement (assignment_expression right: ${CALL}) @keep.deletion @keep.probe)
  @keep.body @keep.probe ${RUNE})
((expression_statement (call_expression function: (_) @_rune)) @arid.logging @keep.probe
  (#match? @_rune "^[$]inspect\\b"))
`;
