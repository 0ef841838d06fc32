import { expect, test } from 'vitest';
import { planMutants } from '../../src/mutate/plan.ts';
import { fileOf } from './support.js';

const FUNCTIONS = {
  'a.py': 'def f(o):\n    who = o.NAME\n    return tell(who)\n',
  'a.js': 'function f(o) {\n  const who = o.NAME;\n  tell(who);\n}\n',
  'a.ts': 'function f(o: O): string {\n  const who = o.NAME;\n  return tell(who);\n}\n',
  'a.go': 'package a; func F(o O) string {\n\twho := o.NAME\n\treturn tell(who)\n}\n',
  'a.rs': 'fn f(o: O) -> Told {\n    let who = o.NAME;\n    tell(who)\n}\n',
  'A.java': 'class A { String f(O o) {\n  var who = o.NAME;\n  return tell(who);\n} }\n',
  'A.cs': 'class A { string F(O o) {\n  var who = o.NAME;\n  return Tell(who);\n} }\n',
  'a.c': 'int f(struct o o) {\n  int who = o.NAME;\n  return tell(who);\n}\n',
  'a.php': '<?php function f($o) {\n  $who = $o->NAME;\n  return tell($who);\n}\n',
  'a.rb': 'def f(o)\n  who = o.NAME\n  tell(who)\nend\n',
};

function plan(path, before, after) {
  const bases = [{ from: path, to: path, text: before }];
  return planMutants([fileOf(path, after, [2])], { bases });
}

test.each(Object.entries(FUNCTIONS))('another field in %s gets a stand-in', async (path, text) => {
  const [before, after] = ['seller', 'buyer'].map((name) => text.replace('NAME', name));
  const { mutants, standIns } = await plan(path, before, after);
  expect(mutants).toEqual([]);
  expect(standIns).toMatchObject([{ standIn: true, site: expect.any(Object) }]);
});

test.each([
  ['a.js', 'app.get("/", (o) => {\n  const who = o.NAME;\n  tell(who);\n});\n'],
  ['a.js', 'app.get("/", wrap(async function (o) { // why\n  const who = o.NAME;\n}));\n'],
  ['a.ts', 'class A { h = (o) => {\r\n  const who = o.NAME;\r\n  tell(who);\r\n} }\r\n'],
  ['a.go', 'package a; var H = wrap(func(o O) {\n  who := o.NAME\n  tell(who)\n})\n'],
  ['A.java', 'class A { A(O o) { super(o);\n  var who = o.NAME();\n  tell(who);\n} }\n'],
  ['a.php', '<?php Route::get("/", function ($o) {\n  $who = $o->NAME;\n  tell($who);\n});\n'],
  ['a.rb', 'get "/" do\n  who = o[:NAME]\n  tell(who)\nend\n'],
  ['a.py', 'def f(o):\n  who = o["NAME"]\n  tell(who)\n'],
])('so does a handler, a constructor or another key in %s: %j', async (path, text) => {
  const [before, after] = ['seller', 'buyer'].map((name) => text.replace('NAME', name));
  expect((await plan(path, before, after)).standIns).toMatchObject([{ site: expect.any(Object) }]);
});

test.each([
  ['a reworded message', 'who = "a"', 'who = "b"'],
  ['logging', 'log.info(o.a)', 'log.info(o.b)'],
  ['a type', 'who = o.a', 'who: Name = o.a'],
  ['a waived line', 'who = o.a', 'who = o.b  # bugbait: ignore'],
])('%s gets none', async (_, ...lines) => {
  const [before, after] = lines.map((line) => FUNCTIONS['a.py'].replace('who = o.NAME', line));
  expect((await plan('a.py', before, after)).standIns).toEqual([]);
});

test.each([
  ['a page of text gets none', '', 0],
  ['one that takes props gets one', 'props', 1],
])('%s', async (_, parameters, count) => {
  const page = (tag) => `function Page(${parameters}) {\n  return <p><${tag} /></p>;\n}\n`;
  const { mutants, standIns } = await plan('a.jsx', page('Intro'), page('Outro'));
  expect([...mutants, ...standIns]).toHaveLength(count);
});
