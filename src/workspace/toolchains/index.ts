import { cargo } from './cargo.js';
import { cmake } from './cmake.js';
import { dotnet } from './dotnet.js';
import { jvm } from './jvm.js';
import { node } from './node.js';
import { python } from './python.js';
import type { Toolchain } from './toolchain.js';

const go: Toolchain = { installs: /\bgo install \./ };
const ruby: Toolchain = { installs: /\brake install\b|\bgem install\b.*\.gem\b/ };

export const TOOLCHAINS: readonly Toolchain[] = [node, python, cargo, cmake, jvm, dotnet, go, ruby];
