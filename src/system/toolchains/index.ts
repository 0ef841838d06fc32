import { cargo } from './cargo.js';
import { python } from './python.js';
import type { Toolchain } from './toolchain.js';

export const TOOLCHAINS: readonly Toolchain[] = [python, cargo];
