// `go test` and `cargo test` inside an opaque step.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { project, scratch } from '../support/project.js';
import { COUNTING_ALLOCATOR } from '../support/rust.js';
import { needing } from '../support/toolchains.js';

const withGo = needing('go version', 'make --version');
const withCargo = needing('cargo --version', 'make --version');

/** Checks `make test` with this recipe, and counts how often that starts. */
async function check(recipe, base, change) {
  const tally = join(scratch(), 'starts');
  const Makefile = `GOFLAGS = -mod=mod\ntest:\n\t@echo >> ${tally}\n\t@${recipe}\n`;
  const repo = project({ '.gitignore': 'target\nmade\n', Makefile, ...base }, change);
  const args = ['--cmd', 'make test', '--operators', 'comparison', '--jobs', '1'];
  const result = await repo.check(args, { env: { BUGBAIT_TRACE: '1' } });
  const statuses = result.report.mutants.map(({ status }) => status);
  return { ...result, statuses, starts: fs.readFileSync(tally).length };
}

const goFunctions = (names) =>
  `package low\n\n${[...names].map((name) => `func ${name}(n int) bool { return n < 5 }\n`).join('')}`;
const goTests = (imports, tests) =>
  `package low\n\nimport ("testing"; ${imports})\n\n` +
  Object.entries(tests)
    .map(([name, wrong]) => `func Test${name}(t *testing.T) { if ${wrong} { t.Fail() } }\n`)
    .join('');
const goProgram = (value) =>
  `package main\n\nimport ("fmt"; "m/low")\n\nfunc main() { fmt.Print(${value}) }\n`;
const GO_MOD = { 'go.mod': 'module m\n\ngo 1.18\n' };

withGo('go test under make is learnt, and its cache answers for no survivor', async () => {
  const { statuses, starts, stdout, stderr } = await check(
    'TOKEN=hush go test -coverprofile=cover.out -skip hush ./low',
    {
      ...GO_MOD,
      'low/low_test.go': goTests('"os"', {
        A: 'A(5) || len(os.Getenv("TOKEN")) != 4',
        B: 'B(5) || testing.AllocsPerRun(1, func() { B(1) }) > 0',
        C: 'C(5)',
        Weak: '_, _ = D(5), E(5); false',
      }),
    },
    { 'low/low.go': goFunctions('ABCDE') },
  );
  expect(statuses, stderr).toEqual(['caught', 'caught', 'caught', 'missed', 'missed']);
  expect(stderr).toContain('The command starts `go test`');
  // The baseline, one catch, the survivors, and a last run without switches.
  expect(starts, stderr).toBe(4);
  expect(stdout + stderr).not.toContain('hush');
});

withGo('a generator, a call with other tags and a started program keep their say', async () => {
  const { statuses, stderr } = await check(
    'mkdir -p made && go run ./generate > made/b && go test ./low && go test -tags more -run More ./low',
    {
      ...GO_MOD,
      'generate/main.go': goProgram('low.B(5)'),
      'tool/main.go': goProgram('low.D(5)'),
      'low/low_test.go': goTests('"fmt"; "os"; "os/exec"', {
        Same: 'b, _ := os.ReadFile("../made/b"); string(b) != fmt.Sprint(B(5))',
        Weak: 'C(5); false',
        Tool: 'd, _ := exec.Command("go", "run", "../tool").Output(); string(d) != "false"',
      }),
      'low/more_test.go': `//go:build more\n\n${goTests('', { More: 'C(5)' })}`,
    },
    {
      'low/low.go': goFunctions('CD'),
      'low/b.go': goFunctions('B'),
    },
  );
  expect(statuses, stderr).toEqual(['missed', 'caught', 'caught']);
  expect(stderr).toContain('The command starts `go test`');
});

const rustFunctions = (names) =>
  [...names].map((name) => `pub fn ${name}(n: u32) -> bool { n < 5 }\n`).join('');
const CRATE = {
  'Cargo.toml':
    '[package]\nname = "low"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n[features]\nmore = []\n',
};

const RUST_TESTS = `${COUNTING_ALLOCATOR}
#[test] fn a() { let before = MADE.get(); assert!(!low::a(5)); assert_eq!(MADE.get(), before); }
#[test] fn b() { assert!(!low::b(5)); assert_eq!(std::env::var("TOKEN").unwrap().len(), 4); }
#[test] fn c() { assert!(!low::c(5)); }
#[test] fn weak() { low::d(5); low::e(5); }
`;

for (const [call, label] of [
  ['cargo test', 'cargo test'],
  ['cargo nextest run', 'cargo-nextest nextest run'],
]) {
  needing(`${call} --help`, 'make --version')(`${call} under make is learnt`, async () => {
    const { statuses, starts, stdout, stderr } = await check(
      `TOKEN=hush ${call} --test all`,
      { ...CRATE, 'tests/all.rs': RUST_TESTS },
      { 'src/lib.rs': rustFunctions('abcde') },
    );
    expect(statuses, stderr).toEqual(['caught', 'caught', 'caught', 'missed', 'missed']);
    expect(stderr).toContain(`The command starts \`${label}\``);
    expect(starts, stderr).toBe(4);
    expect(stdout + stderr).not.toContain('hush');
  });
}

withCargo(
  'a build script, a call with other features and a started program keep their say',
  async () => {
    const { statuses, stderr } = await check(
      'cargo test --test all && cargo test --test all --features more',
      {
        ...CRATE,
        'build.rs':
          'mod src { pub mod b; }\nfn main() { println!("cargo:rustc-env=B={}", src::b::b(5)); }\n',
        'src/main.rs': 'fn main() { print!("{}", low::d(5)); }\n',
        'tests/all.rs': `#[test] fn a() { assert!(!low::a(5)); }
#[test] fn same() { assert_eq!(env!("B"), low::b::b(5).to_string()); }
#[test] fn c() { assert!(!low::c(5) || !cfg!(feature = "more")); }
#[test] fn tool() { assert_eq!(std::process::Command::new(env!("CARGO_BIN_EXE_low")).output().unwrap().stdout, b"false"); }
`,
      },
      { 'src/b.rs': rustFunctions('b'), 'src/lib.rs': `pub mod b;\n${rustFunctions('acd')}` },
    );
    expect(statuses, stderr).toEqual(['missed', 'caught', 'caught', 'caught']);
    expect(stderr).toContain('The command starts `cargo test`');
  },
);
