import { expect } from 'vitest';
import { project, withStatus } from '../support/project.js';
import { COUNTING_ALLOCATOR } from '../support/rust.js';
import { needing } from '../support/toolchains.js';

const manifest = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;

const LIBRARY = `#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings, unused, unreachable_pub, unused_qualifications, unused_results)]
pub struct Is<T>(pub T);
pub const LIMIT: u32 = u32::BITS + u32::BITS;
pub mod sums {
    pub fn total(a: u32, b: u32) -> super::Is<u32> { let sum = a + b; super::Is(sum) }
}
pub fn is_free(a: u32) -> Is<bool> { Is(a > u32::MIN) }
pub fn rest(a: u32, b: u32) -> Is<u32> { Is(a - b) }
pub fn next(a: &[u32], b: usize) -> Is<*const u32> { Is(Step(a.as_ptr()) + b) }
/// \`\`\`
/// assert_eq!(shop::area(2, 3).0, 6);
/// \`\`\`
pub fn area(a: u32, b: u32) -> Is<u32> { Is(a * b) }
struct Step(*const u32);
impl core::ops::Add<usize> for Step { type Output = *const u32; fn add(self, _: usize) -> *const u32 { self.0 } }
#[test]
fn free() { assert!(is_free(1).0); let _ = next(&[], 0); }
`;

const TILL_TESTS = `#[test]
fn totals() {
    assert!(std::path::Path::new("tests/till-sums.rs").exists());
    assert_eq!(std::env::var("CARGO_PKG_NAME").unwrap() + &std::env::var("SHOP").unwrap(), "tillopen");
    assert_eq!(shop::sums::total(2, 3).0 + shop::LIMIT, 69);
}
#[test]
fn excluded() { std::fs::write("excluded-ran", "").unwrap(); shop::rest(1, 2); }
`;

async function check(command) {
  const shop = project(
    {
      '.gitignore': 'target\nCargo.lock\n',
      '.cargo/config.toml': '[env]\nSHOP = "open"\n',
      'Cargo.toml': '[workspace]\nresolver = "2"\nmembers = ["shop", "till"]\n',
      'shop/Cargo.toml': manifest('shop'),
      'shop/src/lib.rs': '',
      'till/Cargo.toml': `${manifest('till')}[dependencies]\nshop = { path = "../shop" }\n`,
      'till/tests/till-sums.rs': TILL_TESTS,
    },
    { 'shop/src/lib.rs': LIBRARY },
  );
  const { report, stderr } = await shop.check(['--cmd', command]);
  const at = (line) => report.mutants.find((mutant) => mutant.line === line);
  expect(stderr).not.toMatch(/\d because |cannot run single tests/);
  expect(at(5)).toMatchObject({ status: 'caught' });
  expect(at(7)).toMatchObject({ status: 'caught', caughtBy: 'till_sums::totals' });
  expect(withStatus(report, 'missed')).toEqual(['9: > -> >=']);
  expect(at(9).reachedBy).toEqual(['shop::free']);
  expect(at(10).status).toBe('unreached');
  expect(at(11).status).toBe('invalid');
  expect(() => shop.read('till/excluded-ran')).toThrow(/ENOENT/);
  return at;
}

needing('cargo --version')('cargo test tries a workspace on one build', async () => {
  const at = await check('cargo test -- --skip excluded');
  expect(at(15).status).toBe('caught');
});

needing('cargo nextest --version')('nextest does too, within its own filter', async () => {
  const at = await check("cargo nextest run -E 'not test(excluded)'");
  expect(at(15).status).toBe('unreached');
});

const COUNTING = `${COUNTING_ALLOCATOR}
mod sums;
#[test]
fn free() {
    let before = MADE.get();
    for _ in 0..2000 { assert_eq!(sums::rest(5, 3), 2); }
    assert_eq!(MADE.get(), before);
}
#[test]
fn built() { assert_eq!(env!("SIZE"), "12"); assert_eq!(sums::size(0, 1), 0); }
`;

const SUMS = `#![allow(dead_code, non_camel_case_types)]
mod std {}
struct Ok; struct Option; struct Some;
pub fn size(a: u32, b: u32) -> u32 { a * b }
pub fn rest(a: u32, b: u32) -> u32 { a - b }
`;

needing('cargo --version')('only a site that a build script runs loses its switch', async () => {
  const { check } = project(
    {
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': `${manifest('shop')}[lib]\ndoctest = false\n`,
      'build.rs':
        '#[path = "src/sums.rs"] mod sums;\nfn main() { println!("cargo:rustc-env=SIZE={}", sums::size(4, 3)); }\n',
      'src/lib.rs': COUNTING,
    },
    { 'src/sums.rs': SUMS },
  );
  const { report, stderr } = await check(['--operators', 'arithmetic']);
  expect(withStatus(report, 'caught')).toEqual(['4: * -> /', '5: - -> +']);
  if (process.platform === 'linux') expect(stderr).not.toMatch(/fails with run-time switches/);
});
