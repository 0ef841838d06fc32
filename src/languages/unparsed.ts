/** Program source in a language without a grammar here. Data, docs and shell are not. */
export const UNPARSED_PROGRAM =
  /\.(scala|groovy|swift|fs|vb|mm?|cu|pl|pm|lua|dart|exs?|erl|hs|ml|clj[cs]?|elm|jl|[rR]|zig|nim|cr|sol|pyx|coffee|astro)$/;
