export { detectCommand } from './detect.js';
export { detectRunnerAlone } from './node/package-script.js';
export { findOtherCopy } from './other-copy.js';
export { detectOtherSuite } from './other-suite.js';
export { resolveSuites } from './suites.js';
