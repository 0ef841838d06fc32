// Cargo calls this in place of each test binary, which tells exactly how it would have run it.
const { appendFileSync, readFileSync } = require('node:fs');

const [file, program, ...args] = process.argv.slice(2);
// A binary with `harness = false` does not hold this name, and may make anything of a filter.
const standard = readFileSync(program).includes('RUST_TEST_NOCAPTURE');
const call = { program, args, cwd: process.cwd(), env: process.env, standard };
appendFileSync(file, `${JSON.stringify(call)}\n`, { mode: 0o600 });
