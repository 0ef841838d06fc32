import { cargo } from './cargo.js';
import { cmake } from './cmake.js';
import { node } from './node.js';
import { python } from './python.js';
import type { Toolchain } from './toolchain.js';

export const TOOLCHAINS: readonly Toolchain[] = [node, python, cargo, cmake];
