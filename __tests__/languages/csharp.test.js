import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { sitesOf } from '../../src/engine/versions.ts';
import { fileSelector } from '../../src/mutate/select.ts';
import { read } from '../../src/runners/dotnet/read.ts';
import { resolveSuites } from '../../src/runners/suites.ts';
import { examples, wrap } from '../mutate/examples/csharp.js';
import { csproj, DOTNET_ENV, OFFLINE, vstestProject, withDotnet } from '../support/dotnet.js';
import { cleanEnv, project, scratch, withStatus } from '../support/project.js';
import { linesOf, switched } from './switched.js';

const MEMBERS = `using System;
using System.Linq.Expressions;
namespace Shop;
#pragma warning restore
partial class C {
  const int K = 2;
  static readonly int[] Sizes = { 2, 3 };
  static readonly Expression<Func<int, bool>> Tree = x => x > K;
  readonly byte small = 3;
  int n;
  C() => n = 2;
  int P { get => n; set => n = value + 2; }
  long Q { get; } = 4;
  int this[int i] => i > 2 ? n : throw new Exception();
  int? Year(DateTime? day, string s) => day?.Year ?? s?.Length ?? n;
  int G() {
    again: n += 2;
    if (n < 5) goto again; else if (n > 9) n = 3;
#if NEVER
    n = 7;
#else
    n = 8;
#endif
    return Tree.Compile()(n) ? P : small;
  }
}
`;
const PROGRAM = `var n = args.Length + 2;
if (n > 5) n = 7;
System.Console.Write(n);
`;

withDotnet('every switch, probe and other mutant compiles, with warnings as errors', async () => {
  const folder = scratch();
  const files = { ...OFFLINE, 'A.csproj': csproj('<OutputType>Exe</OutputType>') };
  async function add(text, write) {
    const path = `m${Object.keys(files).length}.cs`;
    const file = await switched(path, text.replace(/\bC\b/g, `C${path.slice(1, -3)}`), folder);
    files[path] = write(file);
    return file;
  }
  const probed = ({ target, mutants }, edit) => {
    const probes = sitesOf(mutants).map((site, key) => ({ site, key }));
    return target.probed({ folder, probes, loadKey: 0, edit });
  };
  const snippets = Object.values(examples).flatMap((list) => list.map(([first]) => wrap(first)));
  for (const text of [...snippets, MEMBERS]) {
    const { without } = await add(text, (file) => file.text);
    for (const index of without.keys())
      await add(text, (file) => probed(file, file.without[index].edit));
  }
  await add(MEMBERS, probed);
  await add(MEMBERS, ({ target, mutants }) =>
    target.broken(mutants.find((m) => m.conditional).conditional),
  );
  const { held, slot } = await add(PROGRAM, (file) => file.text);

  const options = { cwd: project(files).root, env: cleanEnv(DOTNET_ENV), encoding: 'utf8' };
  const build = spawnSync('dotnet', ['build', '-o', 'out'], options);
  expect(build.status, build.stdout).toBe(0);
  const run = (line, mutated) => {
    slot(0).set(held.filter((one) => one.line === line && one.mutated === mutated));
    return spawnSync('dotnet', ['out/A.dll'], options).stdout;
  };
  expect([run(1, '-'), run(2, 'true'), run()]).toEqual(['-2', '7', '2']);
  const reached = held.filter((one) => slot(0).read().hitOf(one).ran);
  expect(held.filter((one) => !reached.includes(one)).map(({ original }) => original)).toEqual([
    '7',
  ]);
  options.env.BUGBAIT_SLOT = '999';
  expect(spawnSync('dotnet', ['out/A.dll'], options).status).toBe(97);
});

test.each([
  ['a variable that outlives its statement', 'if (!G(a + b, out var n)) return;\nG(n);'],
  ['a variable in a value', 'var ok = G(a + b, out var n);'],
  ['a value on the stack', 'Span<int> s = stackalloc int[] { a + b };'],
])('no switch copies %s', async (_, code) => {
  const { held, without } = await switched(
    'a.cs',
    `class C { void F(int a, int b) {\n${code}\n} }`,
  );
  expect(linesOf(without)).toContain(2);
  expect(linesOf(held)).not.toContain(2);
});

withDotnet('dotnet test shows a caught and an unreached mutant', async () => {
  const shop = project(
    { ...OFFLINE, ...vstestProject('Prices', 'Shop.Price(5) == 5') },
    {
      'Shop.cs': `public static class Shop
{
    public static int Price(int n) => n;
    public static int Refund(int n) => n;
}
`,
    },
  );
  const { report } = await shop.check([], { env: DOTNET_ENV });
  expect(withStatus(report, 'caught')).toEqual(['3: n -> 0']);
  expect(withStatus(report, 'unreached')).toEqual(['4: n -> 0']);
  expect(report.mutants.find(({ status }) => status === 'caught').caughtBy).toBe('Prices');
});

test.each([
  ['Passed!  - Failed:     0, Passed:     1, Skipped:     0, Total:     1', { tests: 'passed' }],
  [
    '  Failed Shop.Adds(a: 1) [< 1 ms]\nFailed!  - Failed:     1, Passed:     0, Skipped:     0',
    { tests: 'failed', failedTest: 'Shop.Adds(a: 1)' },
  ],
  ['[xUnit.net 00:00:00.27]     Shop.Adds [FAIL]', { failedTest: 'Shop.Adds' }],
  ['failed Adds (13ms)\n\nTest run summary: Failed!', { tests: 'failed', failedTest: 'Adds' }],
  ['Test run summary: Zero tests ran', { tests: 'none' }],
  ['No test is available in /a/A.dll. Make sure that test discoverer', { tests: 'none' }],
  ['Test Run Aborted.', { tests: 'failed' }],
  [
    "/a/A.cs(3,9): error CS0165: Use of unassigned local variable 'n' [/a/A.csproj]",
    {
      uncompilable: true,
      rejection: "CS0165: Use of unassigned local variable 'n'",
      errorsAt: [{ file: '/a/A.cs', line: 3, column: 9 }],
    },
  ],
  ['ok  \tshop\t0.1s\n1 failed, 2 passed', {}],
])('reads %j', (output, reading) => expect(read(output)).toEqual(reading));

test('a mutant is always built, and formatters are left out', () => {
  const [{ steps }] = resolveSuites('dotnet format && dotnet test --no-build -- A=b', scratch());
  expect(steps).toHaveLength(1);
  expect(steps[0].command).toMatch(/^dotnet test( '?-p:\S+)+ --no-restore -- A=b$/);
});

test('test projects and generated code are left alone', () => {
  const kindOf = fileSelector({ include: [], exclude: [], directory: '' });
  const skipped = ['A.Tests/B.cs', 'src/A.UnitTests/B.cs', 'ATests.cs', 'A/obj/B.cs', 'A.g.cs'];
  const paths = [...skipped, 'A.Designer.cs', 'A/Contest.cs'];
  expect(paths.filter((path) => kindOf(path) === 'source')).toEqual(['A/Contest.cs']);
});
