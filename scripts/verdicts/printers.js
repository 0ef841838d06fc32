// How each language spells the trees of shapes.js. Every value is an integer, and every function
// takes `a` and `b`. `ledger` is a package with state of its own, which runners.js supplies.

const indent = (text) => text.replace(/^(?=.)/gm, '    ');
const braces = (head, body) => `${head} {\n${indent(body)}\n}`;
const colon = (head, body) => `${head}:\n${indent(body)}`;

const common = (end) => ({
  block: (...lines) => lines.join('\n'),
  infix: (left, operator, right) => `${left} ${operator} ${right}`,
  and: (left, right) => `${left} && ${right}`,
  or: (left, right) => `${left} || ${right}`,
  call: (name, a, b) => `${name}(${a}, ${b})`,
  tested: (name, a, b) => `code.${name}(${a}, ${b})`,
  ledger: (name, key, value) => `ledger.${name}("${key}", ${value})`,
  statement: (call) => call + end,
  return: (value) => `return ${value}${end}`,
  assign: (name, operator, value) => `${name} ${operator} ${value}${end}`,
  write: (name, operator, value) => `${name} ${operator} ${value}${end}`,
  read: (name) => name,
  loaded: (name) => name,
  get: (map, key) => `${map}[${key}]`,
  put: (map, key, value) => `${map}[${key}] = ${value}${end}`,
});

const pythonFunction = (name, body) => colon(`def ${name}(a, b)`, body);
export const python = {
  ...common(''),
  and: (left, right) => `${left} and ${right}`,
  or: (left, right) => `${left} or ${right}`,
  function: pythonFunction,
  procedure: pythonFunction,
  if: (condition, body) => colon(`if ${condition}`, body),
  while: (condition, body) => colon(`while ${condition}`, body),
  twice: (body) => colon('for _ in "ab"', body),
  constant: (name, value) => `${name} = ${value}`,
  computed: (name, value) => `${name} = ${value}`,
  cell: (name) => `${name} = 0`,
  write: (name, operator, value) => `global ${name}\n${name} ${operator} ${value}`,
  list: (name) => `${name} = []`,
  append: (list, value) => `${list}.append(${value})`,
  length: (list) => `len(${list})`,
  map: (name) => `${name} = {}`,
  lacks: (map, key) => `${key} not in ${map}`,
  equals: (call, value) => `assert ${call} == ${value}`,
  atMost: (call, value) => `assert not (${call} or 0) > ${value}`,
};

const javascriptFunction = (name, body) => braces(`function ${name}(a, b)`, body);
export const javascript = {
  ...common(';'),
  function: javascriptFunction,
  procedure: javascriptFunction,
  if: (condition, body) => braces(`if (${condition})`, body),
  while: (condition, body) => braces(`while (${condition})`, body),
  twice: (body) => braces('for (const _ of "ab")', body),
  constant: (name, value) => `const ${name} = ${value};`,
  computed: (name, value) => `const ${name} = ${value};`,
  cell: (name) => `let ${name} = 0;`,
  list: (name) => `const ${name} = [];`,
  append: (list, value) => `${list}.push(${value});`,
  length: (list) => `${list}.length`,
  map: (name) => `const ${name} = {};`,
  lacks: (map, key) => `!(${key} in ${map})`,
  equals: (call, value) => `assert(${call} === ${value});`,
  atMost: (call, value) => `assert(!(${call} > ${value}));`,
};

const capital = (name) => name[0].toUpperCase() + name.slice(1);
export const go = {
  ...common(''),
  tested: common('').call,
  ledger: (name, key, value) => `ledger.${capital(name)}("${key}", ${value})`,
  function: (name, body) => braces(`func ${name}(a, b int) int`, body),
  procedure: (name, body) => braces(`func ${name}(a, b int)`, body),
  if: (condition, body) => braces(`if ${condition}`, body),
  while: (condition, body) => braces(`for ${condition}`, body),
  twice: (body) => braces('for range "ab"', body),
  constant: (name, value) => `const ${name} = ${value}`,
  computed: (name, value) => `var ${name} = ${value}`,
  cell: (name) => `var ${name} int`,
  list: (name) => `var ${name} []int`,
  append: (list, value) => `${list} = append(${list}, ${value})`,
  length: (list) => `len(${list})`,
  map: (name) => `var ${name} = map[int]int{}`,
  lacks: (map, key) => `_, found := ${map}[${key}]; !found`,
  equals: (call, value) => braces(`if ${call} != ${value}`, 't.Fatal("differs")'),
  atMost: (call, value) => braces(`if ${call} > ${value}`, 't.Fatal("too much")'),
};

const locked = (name) => `${name}.lock().unwrap()`;
export const rust = {
  ...common(';'),
  tested: (name, a, b) => `subject::${name}(${a}, ${b})`,
  ledger: (name, key, value) => `ledger::${name}("${key}", ${value})`,
  function: (name, body) => braces(`pub fn ${name}(mut a: i64, b: i64) -> i64`, body),
  procedure: (name, body) => braces(`pub fn ${name}(a: i64, b: i64)`, body),
  if: (condition, body) => braces(`if ${condition}`, body),
  while: (condition, body) => braces(`while ${condition}`, body),
  twice: (body) => braces('for _ in "ab".chars()', body),
  constant: (name, value) => `const ${name}: i64 = ${value};`,
  computed: (name, value) => `static ${name}: LazyLock<i64> = LazyLock::new(|| ${value});`,
  loaded: (name) => `*${name}`,
  cell: (name) => `static ${name}: Mutex<i64> = Mutex::new(0);`,
  read: (name) => `*${locked(name)}`,
  write: (name, operator, value) => `*${locked(name)} ${operator} ${value};`,
  list: (name) => `static ${name}: Mutex<Vec<i64>> = Mutex::new(Vec::new());`,
  append: (list, value) => `${locked(list)}.push(${value});`,
  length: (list) => `${locked(list)}.len() as i64`,
  map: (name) => `static ${name}: Mutex<BTreeMap<i64, i64>> = Mutex::new(BTreeMap::new());`,
  lacks: (map, key) => `!${locked(map)}.contains_key(&${key})`,
  get: (map, key) => `${locked(map)}[&${key}]`,
  put: (map, key, value) => `${locked(map)}.insert(${key}, ${value});`,
  equals: (call, value) => `assert_eq!(${call}, ${value});`,
  atMost: (call, value) => `assert!(${call} <= ${value});`,
};

export function print(printer, tree) {
  if (!Array.isArray(tree)) return String(tree);
  const [tag, ...parts] = tree;
  return printer[tag](...parts.map((part) => print(printer, part)));
}
