export { detectCommand, detectRunnerAlone } from './detect.js';
export { findOtherCopy } from './other-copy.js';
export { resolveSuites } from './suites.js';
