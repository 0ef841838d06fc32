import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sitesOf } from '../../src/engine/versions.ts';
import { targetFor } from '../../src/mutate/target.ts';
import { cargo } from '../../src/runners/cargo/index.ts';
import { readTests } from '../../src/runners/reading.ts';
import { resolveSuites } from '../../src/runners/suites.ts';
import { examples, wrap } from '../mutate/examples/rust.js';
import { fileOf, mutantsOf } from '../mutate/support.js';
import { bench } from '../probes/support.js';
import { cleanEnv, project, scratch, withStatus } from '../support/project.js';
import { needing } from '../support/toolchains.js';

const withCargo = needing('cargo --version');
const withNextest = needing('cargo nextest --version');
const manifest = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;

withCargo(
  'rustc accepts every mutant, probe and switch of the examples, with warnings denied',
  async () => {
    const cwd = scratch();
    const texts = [];
    for (const [snippet] of Object.values(examples).flat()) {
      const text = wrap(snippet);
      const target = await targetFor(fileOf('a.rs', text).source);
      const mutants = await mutantsOf('a.rs', text);
      const probes = sitesOf(mutants).map((site, key) => ({ site, key }));
      for (const { edit } of [{}, ...mutants])
        texts.push(target.probed({ folder: cwd, probes, loadKey: probes.length, edit }));
      let key = 0;
      const sites = probes.map(({ site }) => ({
        site,
        key: ++key,
        mutants: mutants
          .filter((mutant) => mutant.site?.start === site.start && mutant.site.end === site.end)
          .map((mutant) => ({ mutant, key: ++key })),
      }));
      texts.push(target.switched({ folder: cwd, loadKey: ++key, sites }).text);
    }
    texts.forEach((text, index) => writeFileSync(join(cwd, `m${index}.rs`), text));
    const modules = texts.map((_, index) => `pub mod m${index};`).join('\n');
    writeFileSync(join(cwd, 'lib.rs'), `#![deny(unused)]\n#![forbid(unsafe_code)]\n${modules}`);
    const args = '--edition=2024 --crate-type=lib --emit=metadata -Dwarnings lib.rs'.split(' ');
    expect(spawnSync('rustc', args, { cwd, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stderr: '',
    });
  },
);

withCargo('probes keep behaviour and line numbers in a strict no_std module of 2015', async () => {
  const code = `//! Inner documentation.
#![deny(warnings)]
/// Outer documentation.
pub fn f(a: u32) -> u32 {
    #[cfg(any())]
    // Never built.
    inner::g(5);
    let add = |b: u32| b + 2;
    match a { 7 => add(a * 3), _ if a > 9 && a != 11 => 4, _ => inner::g(LINE) + line!() }
}
const LINE: u32 = line!() + 1;
mod inner { pub fn g(a: u32) -> u32 { a + 1 } }
`;
  const others = {
    'lib.rs': '#![no_std]\n#![forbid(unsafe_code, rust_2018_idioms)]\npub mod a;',
    'main.rs': 'fn main() { println!("{}", lib::a::f(1)); }',
  };
  const script = `rustc --edition=2015 --crate-type=lib lib.rs &&
    rustc --edition=2021 --extern lib=liblib.rlib main.rs && ./main`;
  const { unreached } = await bench('a.rs', code, ['sh', '-c', script], others);
  expect(unreached()).toEqual(['inner::g(5);', 'b + 2', 'add(a * 3)', 'a != 11', '4']);
});

const LIBRARY = `#![deny(warnings)]
/// \`\`\`
/// assert_eq!(shop::total(2, 3).0, 5);
/// \`\`\`
pub fn total(a: u32, b: u32) -> Sum { Sum(a + b) }
pub fn is_free(a: u32) -> Answer { Answer(a > u32::MIN) }
pub fn rest(a: u32, b: u32) -> Sum { Sum(a - b) }
#[cfg(any())]
pub fn elsewhere(a: u32, b: u32) -> Sum { Sum(a - b) }
#[cfg(any())]
pub const ELSEWHERE: u32 = 3;
pub struct Sum(pub u32);
pub struct Answer(pub bool);
#[test]
fn free() { assert!(is_free(1).0); }
`;

withCargo('a workspace is found and judged, doctests included', async () => {
  const shop = project(
    {
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': `${manifest('root')}[workspace]\nmembers = ["shop"]\n`,
      'src/lib.rs': '',
      'shop/Cargo.toml': manifest('shop'),
      'shop/src/lib.rs': '',
    },
    { 'shop/src/lib.rs': LIBRARY },
  );
  const { report } = await shop.check([], { env: { RUSTFLAGS: '-D warnings' } });
  expect(withStatus(report, 'caught')).toEqual(['5: + -> -']);
  expect(withStatus(report, 'missed')).toEqual(['6: > -> >=']);
  expect(withStatus(report, 'unreached')).toEqual(['7: - -> +']);
  expect(report.mutants).toHaveLength(3);
  expect(report.notAssessed.map(({ cause }) => cause).join()).toMatch(/not built/);
});

describe('reading real output', () => {
  function outcomes(...args) {
    const { root, write } = project({ 'Cargo.toml': manifest('shop') });
    return [
      '#[test] fn adds() {}',
      '#[test] fn adds() { panic!("error: could not compile `x`") }',
      'fn f() -> u8 { "" }',
      '',
      '#[test] fn adds() { std::process::abort() }',
    ].map((code) => {
      write({ 'src/lib.rs': code });
      const options = { cwd: root, env: cleanEnv(), encoding: 'utf8', shell: true };
      return readTests(cargo, spawnSync(`cargo ${args.join(' ')} 2>&1`, options).stdout);
    });
  }
  const expected = [
    { summaries: 1, tests: 'passed' },
    { summaries: 1, tests: 'failed', failedTest: 'adds' },
    {
      uncompilable: true,
      rejection: 'mismatched types',
      errorsAt: [{ file: 'src/lib.rs', line: 1, column: 16 }],
    },
    { summaries: 1, tests: 'none' },
    expect.objectContaining({ tests: 'failed' }),
  ];

  withCargo('cargo test', () => expect(outcomes('test', '--lib')).toEqual(expected));
  withNextest('cargo nextest', () => expect(outcomes('nextest', 'run')).toEqual(expected));
});

test('checks, snapshot updating and going on after a failure are left out of a command', () => {
  const command = 'cargo clippy && INSTA_UPDATE=always cargo +nightly nextest run --no-fail-fast';
  const [{ steps }] = resolveSuites(command, scratch());
  expect(steps).toMatchObject([
    { kind: 'test', command: 'cargo +nightly nextest run', env: { INSTA_UPDATE: 'no' } },
  ]);
});
