const OTHER = String.raw`[^(),]+(\(([^()]|\(([^()]|\([^()]*\))*\))*\)\s*)?,`;

/** The source of a pattern for a `cfg(…)` that holds only in tests. */
export const TEST_CFG = String.raw`cfg\s*\((\s*all\s*\((${OTHER})*)*\s*(doc)?test\s*[,)]`;
