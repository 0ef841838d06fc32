// Runs a test binary for `go test -exec`, and keeps it, with how it was run.
const { spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { basename, join } = require('node:path');

const [folder, built, ...args] = process.argv.slice(2);
const { env } = process;
const cwd = (process.platform !== 'win32' && env.PWD) || process.cwd();
// Packages in different folders may share a name, and a repeated run replaces its own.
const own = join(folder, createHash('sha256').update(cwd).digest('hex').slice(0, 16));
const path = join(own, basename(built));
fs.mkdirSync(own, { recursive: true });
fs.copyFileSync(built, path);
fs.writeFileSync(join(own, 'call.json'), JSON.stringify({ path, args, cwd, env }), { mode: 0o600 });
process.exitCode = spawnSync(built, args, { stdio: 'inherit' }).status ?? 1;
