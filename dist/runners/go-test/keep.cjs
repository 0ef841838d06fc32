// Stands in for running a test binary, under `go test -exec`: keeps it, and how it was to be run.
const fs = require('node:fs');
const { basename, join } = require('node:path');

const [folder, built, ...args] = process.argv.slice(2);
// Packages in different folders may share a name.
const own = fs.mkdtempSync(join(folder, 'binary'));
const path = join(own, basename(built));
fs.copyFileSync(built, path);
const { env } = process;
const cwd = (process.platform !== 'win32' && env.PWD) || process.cwd();
fs.writeFileSync(join(own, 'call.json'), JSON.stringify({ path, args, cwd, env }), { mode: 0o600 });
