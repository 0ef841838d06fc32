// Seeded programs over small integers, in Python or JavaScript, with tests of uneven strength. They
// share a constant, a cache and a counter, so that tests depend on each other as real ones do.

function randomFrom(seed) {
  let state = seed * 2654435761 + 1;
  const below = (limit) => (
    (state = (Math.imul(state, 1103515245) + 12345) >>> 0),
    (state >>> 8) % limit
  );
  return { below, pick: (...choices) => choices[below(choices.length)] };
}

const SPELLINGS = {
  python: {
    and: 'and',
    or: 'or',
    head: (base) => `BASE = ${base}\nmemo = {}\ncalls = []\n`,
    define: (name, lines) =>
      `\ndef ${name}(a, b):\n${lines.map((line) => `    ${line}\n`).join('')}`,
    when: (condition, line) => [`if ${condition}:`, `    ${line}`],
    repeat: (line) => ['for _ in "ab":', `    ${line}`],
    remember: (value) => ['if a not in memo:', `    memo[a] = ${value}`, 'b = memo[a]'],
    record: (value) => `calls.append(${value})`,
    assert: (condition) => `assert ${condition}`,
    recorded: 'sum(code.calls)',
    tail: () => '',
  },
  javascript: {
    and: '&&',
    or: '||',
    head: (base) => `const BASE = ${base};\nconst memo = {};\nconst calls = [];\n`,
    define: (name, lines) =>
      `\nfunction ${name}(a, b) {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`,
    when: (condition, line) => [`if (${condition})`, `  ${line}`],
    repeat: (line) => ['for (const _ of "ab")', `  ${line}`],
    remember: (value) => ['if (!(a in memo))', `  memo[a] = ${value}`, 'b = memo[a]'],
    record: (value) => `calls.push(${value})`,
    assert: (condition) => `assert(${condition})`,
    recorded: 'code.calls.reduce((x, y) => x + y, 0)',
    tail: (names) => `\nObject.assign(exports, { calls, ${names.join(', ')} });\n`,
  },
};

function sourceOf(seed, say, names) {
  const { below, pick } = randomFrom(seed);
  const atom = () => pick('a', 'b', 'a', 'b', 'BASE', String(below(6)));
  const value = () => pick(atom(), `${pick('a', 'b')} ${pick('+', '-', '*')} ${atom()}`);
  const comparison = () => `${pick('a', 'b')} ${pick('<', '<=', '>', '>=', '==')} ${atom()}`;
  const condition = () =>
    pick(comparison(), `${comparison()} ${pick(say.and, say.or)} ${comparison()}`);
  const functions = names.map((name, index) => {
    const statement = () =>
      pick(
        () => say.when(condition(), `return ${value()}`),
        () => say.when(condition(), `a += ${value()}`),
        () => say.repeat(`b -= ${atom()}`),
        () => say.remember(value()),
        () => [say.record(value())],
        () => [index > 0 ? `b = ${names[below(index)]}(b, a)` : `b = ${value()}`],
      )();
    return say.define(name, [...statement(), ...statement(), `return ${value()}`]);
  });
  return say.head(below(5)) + functions.join('') + say.tail(names);
}

/** `isolated`: each test file gets the module afresh. */
export function generate(seed, language, isolated) {
  const names = ['first', 'second', 'third'];
  const say = SPELLINGS[language];
  const load = () => {
    const exports = {};
    new Function('exports', sourceOf(seed, SPELLINGS.javascript, names))(exports);
    return exports;
  };
  const { below, pick } = randomFrom(seed + 1000);
  let code = load();
  const testFiles = {};
  for (const file of ['one', 'two']) {
    if (isolated) code = load();
    const tests = (testFiles[file] = {});
    for (let index = 0; index < 4; index++) {
      const [name, a, b] = [pick(...names), below(6), below(6)];
      const [call, result] = [`code.${name}(${a}, ${b})`, code[name](a, b)];
      tests[`case_${index}`] = pick(
        say.assert(`${call} == ${result}`),
        say.assert(`${call} == ${result}`),
        say.assert(`${call} > ${result - 3}`),
        call,
      );
    }
    if (file === 'two')
      tests.total = say.assert(`${say.recorded} == ${code.calls.reduce((x, y) => x + y, 0)}`);
  }
  return { source: sourceOf(seed, say, names), testFiles };
}
