export const paths = ['a.rs'];

const REGEX = 'struct Regex; impl Regex { fn new(_: &str) {} } let _ = Regex;';

/** By operator: a snippet, then every mutant that the operator makes of it. */
export const examples = {
  comparison: [
    ['for _ in a..b {}', 'for _ in a..=b {}'],
    ['let _ = (&s[..a], &s[a..]);', 'let _ = (&s[..=a], &s[a..]);'],
    ['let _: std::ops::Range<usize> = a..b;'],
    ['let _ = a > 0;', 'let _ = a >= 0;'],
    ['let _ = a == b;', 'let _ = a != b;'],
    ['let _ = a as u8 <= 9; assert!(a < b);'],
    ['#[cfg(test)] /** Doc. */ #[inline] fn t(a: u8) -> bool { a < a }'],
    ['#[cfg(all(unix, test))] mod t { fn t(a: u8) -> bool { a < a } }'],
    ['#[cfg(any())] #[tokio::test] async fn t(a: u8) { a < a; }'],
    ['#[test] fn t() {} let _ = a < b;', '#[test] fn t() {} let _ = a <= b;'],
    ['#[cfg(not(test))] let _ = a < b;', '#[cfg(not(test))] let _ = a <= b;'],
  ],
  arithmetic: [
    ['let _ = a - b / a;', 'let _ = a + b / a;', 'let _ = a - b * a;'],
    ['let mut x = a; x += b; g(x);', 'let mut x = a; x -= b; g(x);'],
    ['let x = s.to_owned() + s; let _ = x + &s[..];'],
    ['let _ = a * 0;'],
  ],
  logic: [
    ['let _ = o.unwrap_or(a);', 'let _ = o.unwrap();'],
    ['let _ = o.unwrap_or(g(a));'],
    ['let _ = !ok && a < b;', 'let _ = true && a < b;', 'let _ = !ok && true;'],
  ],
  constant: [
    ['let _ = true;', 'let _ = false;'],
    ['let _ = 7_u8;', 'let _ = 8u8;'],
    ['const C: f32 = 1.0; let _ = C;', 'const C: f32 = 0.0; let _ = C;'],
    ['let _: [u8; 2] = [255; 2]; let _ = (a, b).0 / 1; let _ = vec![3];'],
    ['match a { 2 => {} 4..=5 => {} _ => {} }', 'match a { 3 => {} 4..=5 => {} _ => {} }'],
    ['match ok { true => {} false => {} }'],
  ],
  return: [
    ['let _ = || -> usize { g(a) };', 'let _ = || -> usize { 0 };'],
    [
      'let _ = || -> Option<usize> { if ok { return Some(a); } None };',
      'let _ = || -> Option<usize> { if ok { return None; } None };',
    ],
    [
      'let _ = || -> Result<String, u8> { match o { Some(_) => Err(7), None => todo!() } };',
      'let _ = || -> Result<String, u8> { match o { Some(_) => Ok(String::new()), None => todo!() } };',
    ],
    ['let _ = || -> (&str, bool) { (s, ok) };', 'let _ = || -> (&str, bool) { ("", false) };'],
    ['let _ = || -> u8 { let _ = if ok { a } else { b }; 0 };'],
    ['fn h<T>(t: T) -> T { t } h(a);'],
  ],
  swap: [
    ['let _ = a.max(b);', 'let _ = a.min(b);'],
    ['let _ = a.checked_add(b);', 'let _ = a.checked_sub(b);'],
  ],
  loop: [
    ['loop { break; }', 'loop { continue; }'],
    [
      'while ok { match o { None => continue, _ => {} } }',
      'while ok { match o { None => break, _ => {} } }',
    ],
    ["let _ = loop { if ok { continue; } break a; }; 'l: loop { break 'l; }"],
  ],
  branch: [
    ['if a > b {}', 'if true {}', 'if false {}'],
    ['while a < b {}', 'while !(a < b) {}'],
    [
      'match o { Some(x) if x > a => {} _ => {} }',
      'match o { Some(x) if true => {} _ => {} }',
      'match o { Some(x) if false => {} _ => {} }',
    ],
    [
      'if let Some(x) = o && x > a {}',
      'if let Some(x) = o && true {}',
      'if let Some(x) = o && false {}',
    ],
    ['if let Some(_) = o {} if cfg!(unix) {}'],
  ],
  guard: [
    ['let _ = s.chars().filter(|c| c.is_alphabetic()).count();', 'let _ = s.chars().count();'],
  ],
  deletion: [
    ['let x = a; g(x);', 'let x = a; ;'],
    ['#[cfg(unix)] g(a);', '#[cfg(unix)] ;'],
    ['let _ = || { a.checked_sub(b)?; o };', 'let _ = || { ; o };'],
    ['let Some(_) = o else { std::process::abort(); }; drop(s.to_owned());'],
    ['let mut x = (a, [b]); x.0 = b; let _ = x;', 'let mut x = (a, [b]); ; let _ = x;'],
  ],
  regex: [
    [`${REGEX} Regex::new(r#"^a"#);`, `${REGEX} Regex::new(r#"a"#);`],
    [`${REGEX} Regex::new("\\\\d");`, `${REGEX} Regex::new("\\\\D");`],
  ],
  body: [
    [
      'fn h(x: &mut usize, a: usize) { *x = a; } let _ = h;',
      'fn h(x: &mut usize, a: usize) {} let _ = h;',
    ],
  ],
  string: [['let _ = ("a", b"a", "");', 'let _ = ("", b"a", "");']],
};

export const wrap = (snippet) => `pub fn g<T>(t: T) -> T { t }
pub fn f(a: usize, b: usize, s: &str, ok: bool, o: Option<usize>) {
let _ = (a, b, s, ok, o);
${snippet}
}
`;
