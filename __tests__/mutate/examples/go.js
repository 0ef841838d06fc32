export const paths = ['a.go'];

/** By operator: a snippet, then every mutant that the operator makes of it. */
export const examples = {
  comparison: [
    ['_ = a > b == ok', '_ = a >= b == ok', '_ = a > b != ok'],
    ['_ = a<=-b', '_ = a< -b'],
  ],
  arithmetic: [
    ['_ = a - b/a', '_ = a + b/a', '_ = a - b*a'],
    ['a += b', 'a -= b'],
    ['p := &a; _ = b**p', 'p := &a; _ = b/ *p'],
    ['_, _ = s + s, "a" + string(s); s += s'],
    ['_ = a * 0'],
  ],
  logic: [
    ['_ = !ok && a < b', '_ = true && a < b', '_ = !ok && true'],
    [
      'if _, err := g(); err != nil || ok { return }',
      'if _, err := g(); err != nil || false { return }',
    ],
    [
      'if v, found := map[int]int{}[a]; found && v == b { return }',
      'if v, found := map[int]int{}[a]; found && true { return }',
    ],
  ],
  constant: [
    ['ok = true', 'ok = false'],
    ['a = 0644', 'a = 0645'],
    ['_ = 1.0', '_ = 0.0'],
    ['_ = 2i', '_ = 3i'],
    ['a /= 1; _ = a % 1'],
    ['var x [3]int; _ = x'],
    ['switch a { case 2, 3: }', 'switch a { case 2, 4: }'],
    ['_ = map[int]int{2: a, 3: b}', '_ = map[int]int{2: a, 4: b}'],
  ],
  return: [
    ['_ = func() int { x := a; return x }', '_ = func() int { x := a; return 0 }'],
    [
      '_ = func() (x, y string) { z := s; return z, s }',
      '_ = func() (x, y string) { z := s; return "", s }',
      '_ = func() (x, y string) { z := s; return z, "" }',
    ],
    ['_ = func() (*T, error) { return g() }', '_ = func() (*T, error) { return nil, nil }'],
    ['_ = func(t T) T { return t }', '_ = func(t T) T { return T{} }'],
    ['_ = func(t V) V { return t }', '_ = func(t V) V { return *new(V) }'],
    ['_ = func() (T, int, bool, error) { return T{}, 0, true, nil }'],
  ],
  swap: [['_ = max(a, b)', '_ = min(a, b)']],
  loop: [
    ['for { break }', 'for { continue }'],
    ['for ok { continue }', 'for ok { break }'],
    ['switch { default: break }; L: for { break L }'],
    ['_ = func() int { for { continue } }'],
  ],
  branch: [
    ['if _, err := g(); err != nil {}', 'if _, err := g(); false {}'],

    ['if x := a; x > b {}', 'if x := a; true {}', 'if x := a; false {}'],
    ['for a < b {}', 'for !(a < b) {}'],
  ],
  guard: [
    [
      'type Q interface{ Where(...any) Q }; var q Q; x := a; _ = q.Where(s, x).\nWhere(regexp.Compile).\nWhere()',
      'type Q interface{ Where(...any) Q }; var q Q; x := a; _ = q.\nWhere(regexp.Compile).\nWhere()',
      'type Q interface{ Where(...any) Q }; var q Q; x := a; _ = q.Where(s, x).\n\nWhere()',
    ],
  ],
  deletion: [
    ['x := a; println(x)', 'x := a; '],
    ['if g(); ok { defer g() }'],
    ['_ = func() int { if ok { panic(s) }; panic(s) }', '_ = func() int { if ok {  }; panic(s) }'],
    ['_ = func() int { switch { default: panic(s) } }'],
    ['x, m := a, map[int]int{}; m[b] = x', 'x, m := a, map[int]int{}; '],
  ],
  regex: [
    [
      '_ = regexp.MustCompile(`\\d{4}$`)',
      '_ = regexp.MustCompile(`\\d{5}$`)',
      '_ = regexp.MustCompile(`\\D{4}$`)',
      '_ = regexp.MustCompile(`\\d{4}`)',
    ],
    ['_ = regexp.MustCompile("\\\\s[[:alpha:]]")', '_ = regexp.MustCompile("\\\\S[[:alpha:]]")'],
  ],
  body: [['a = b; s = "x"', 'return'], ['a = b + a'], ['']],
  string: [['s = "a"; s = ``', 's = ""; s = ``']],
};

export const wrap = (snippet) => `package p
import "regexp"
var _ regexp.Regexp
type T struct{}
func g() (t *T, err error) { return }
func f[V any](a, b int, s string, ok bool) {
${snippet}
}
`;
