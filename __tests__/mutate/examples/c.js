export const paths = ['a.c', 'a.cpp'];

const FMAX = '{ double fmax(double, double), fmin(double, double);';
const REGCOMP = '{ int regcomp(int *, const char *, int);';
/** C has no nested functions, so this one goes between two others. */
const between = (definition) =>
  `g(a + b + *p); return a; }\n${definition}\nint k(int a, int b, int *p) { g(a);`;

/** By operator: a snippet that is both C89 and C++, then every mutant that the operator makes of it. */
export const examples = {
  comparison: [['a = a < b;', 'a = a <= b;'], ['\n#if 1 < 2\n#endif\n']],
  arithmetic: [
    ['a += b;', 'a -= b;'],
    ['a = b**p;', 'a = b/ *p;'],
    ['p = p + a;', 'p = p - a;'],
    ['p = a + p; a = (int)(p - &b);'],
  ],
  logic: [
    ['a = !a && b && *p;', 'a = true && b && *p;', 'a = !a && true && *p;', 'a = !a && b && true;'],
  ],
  constant: [
    ['a = 0x0F;', 'a = 0x10;'],
    ['a /= 1; p = 0; do { a++; } while (0);'],
    ['{ int x[3] = {0}; p = x; a = *p; }'],
    ['{ static int n = 2; a = n; }', '{ static int n = 3; a = n; }'],
    ['switch (a) { case 2: case 3: b++; }', 'switch (a) { case 2: case 4: b++; }'],
  ],
  return: [['if (a) return b;', 'if (a) return 0;']],
  swap: [[`${FMAX} a = fmax(a, b) > b; }`, `${FMAX} a = fmin(a, b) > b; }`]],
  loop: [['while (a) { break; }', 'while (a) { continue; }']],
  branch: [
    ['if (a) b++;', 'if (true) b++;', 'if (false) b++;'],
    ['for (; a < b; a++) {}', 'for (; !(a < b); a++) {}'],
  ],
  deletion: [
    ['if (a) g(b); else b++;', 'if (a) ; else b++;'],
    ['p[a] = b; a = b;', '; a = b;'],
  ],
  regex: [[`${REGCOMP} regcomp(p, "^a", a); }`, `${REGCOMP} regcomp(p, "a", a); }`]],
  body: [[between('void h(int *p, int a) { *p = a; }'), between('void h(int *p, int a) {}')]],
  string: [['a = *"a";', 'a = *"";'], ['a = *"";']],
};

export const wrap = (snippet) => `void g(int);
int f(int a, int b, int *p) {
${snippet}
(void)a, (void)b, (void)p;
return '\\0';
}
`;
