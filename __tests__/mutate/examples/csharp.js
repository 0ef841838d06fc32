export const paths = ['a.cs'];

/** By operator: a snippet, then every mutant that the operator makes of it. */
export const examples = {
  comparison: [
    ['ok = a > b == ok;', 'ok = a >= b == ok;', 'ok = a > b != ok;'],
    ['ok = a is < 5;', 'ok = a is <= 5;'],
    ['_ = a switch { < 0 => a, 0 => b, _ => a };'],
  ],
  arithmetic: [
    ['a += b * a;', 'a -= b * a;', 'a += b / a;'],
    ['o = @"a" + o;'],
    ['s = s + a; s = $"{a}" + b; s = Title + a;'],
    ['_ = DateTime.MinValue - DateTime.Now;'],
  ],
  logic: [
    ['_ = s?.Length;', '_ = s.Length;'],
    ['_ = day?.Year;', '_ = day.Year;'],
    ['s = s ?? Title;', 's = s ?? default;'],
    ['s = s ?? null;'],

    ['ok = !ok && a < b;', 'ok = true && a < b;', 'ok = !ok && true;'],
    ['if (!(o is int n) || n > a) return;', 'if (!(o is int n) || false) return;'],
    [
      'if (ok && int.TryParse(s, out var n)) a = n;',
      'if (true && int.TryParse(s, out var n)) a = n;',
    ],
    ['ok = ok && s?.Length == a;', 'ok = true && s?.Length == a;', 'ok = ok && s.Length == a;'],
  ],
  constant: [
    ['const decimal m = 1.5m;', 'const decimal m = 2.5m;'],
    ['void G(bool x = true) {}', 'void G(bool x = false) {}'],
    ['byte x = 255; a %= 1; _ = new int[2];'],
    ['switch (a) { case 2: case 3: break; }', 'switch (a) { case 2: case 4: break; }'],
    ['int G() { while (true) { continue; } }'],
  ],
  return: [
    ['int G() => a;', 'int G() => 0;'],
    ['async Task<string> G() { return s; }', 'async Task<string> G() { return null; }'],
    ['T G<T>(T t) => t;', 'T G<T>(T t) => default;'],
    ['var g = () => { return a; }; bool G(out int n) => int.TryParse(s, out n);'],
  ],
  swap: [['a = Math.Max(a, b);', 'a = Math.Min(a, b);']],
  loop: [
    ['while (ok) break;', 'while (ok) continue;'],
    ['while (ok) switch (a) { default: break; }'],
  ],
  branch: [
    ['a = ok ? a : b;', 'a = true ? a : b;', 'a = false ? a : b;'],
    ['if (o is int n) a = n;', 'if (false) a = n;'],
    ['if (o is not int n) return; a = n;', 'if (true) return; a = n;'],
    ['if (int.TryParse(s, out var n)) a = n;', 'if (false) a = n;'],
    ['if (int.TryParse(s, out var n)) a = n; b = n;'],
    ['while (a < b) {}', 'while (!(a < b)) {}'],
  ],
  guard: [
    [
      '_ = new System.Collections.Generic.List<int>().FindAll(n => ok);',
      '_ = new System.Collections.Generic.List<int>();',
    ],
    [
      '} class Authorize : Attribute {} [Authorize] void G() {} [Obsolete, Authorize] void H() {',
      '} class Authorize : Attribute {}  void G() {} [Obsolete, Authorize] void H() {',
      '} class Authorize : Attribute {} [Authorize] void G() {} [Obsolete] void H() {',
    ],
  ],
  deletion: [
    ['if (ok) s.Trim(); else a++;', 'if (ok) ; else a++;'],
    ['void G() => s.Trim();', 'void G() => ;'],
    ['int G() { if (ok) throw E; throw E; }', 'int G() { if (ok)  throw E; }'],
    ['int.TryParse(s, out var n); a = n;'],
    ['Title = s; s = Title;', '; s = Title;'],
    ['void G(out ValueTuple<int> t) { t.Item1 = a; }'],
  ],
  regex: [
    ['_ = new Regex(@"^a+");', '_ = new Regex(@"a+");', '_ = new Regex(@"^a");'],
    ['ok = Regex.IsMatch(s, "\\\\d");', 'ok = Regex.IsMatch(s, "\\\\D");'],
    ['ok = Regex.IsMatch("^a", s);'],
  ],
  body: [
    ['void G() { a = b; }', 'void G() { return; }'],
    ['void G(out int n) { n = a; } G(out b);'],
  ],
  string: [['s = @"a";', 's = "";'], ['s = $"{a}"; s = "";']],
};

export const wrap = (snippet) => `using System;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
class C {
string Title { get; set; }
Exception E { get; set; }
void F(int a, int b, string s, bool ok, object o, DateTime? day) {
${snippet}
}
}
`;
