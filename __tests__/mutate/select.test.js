import { expect, test } from 'vitest';
import { fileSelector } from '../../src/mutate/select.ts';

const kindOf = (path, selection) =>
  fileSelector({ include: [], exclude: [], directory: '', ...selection })(path);

test.each(
  Object.entries({
    source: `a.py src/config.py contest.py latest.js docs-site/a.ts docstrings/a.py src/docs/a.py src/playground/a.ts
      src/app.config.ts internal/build/a.go src/spec/a.mts lib/setup.py testing.go attest/a.cjs
      src/main/kotlin/Contest.kt src/commonMain/kotlin/A.kt`,
    'no-grammar':
      'A.dart src/main/com/example/A.scala a.swift src/Main.scala App.astro Contest.scala',
    skip: `tests/a.py tests.py pkg/test_a.py conftest.py a_test.go testdata/a.go src/a.test.ts a.spec.jsx
      src/__tests__/a.js ShopTest.kt spec/a.js vendor/a/a.go src/_vendor/a.py node_modules/a/a.js
      dist/a.js a.min.js a.d.ts a.pb.go a_pb2.py docs/conf.py examples/a/src/a.js setup.py
      build.gradle.kts buildSrc/src/main/kotlin/A.kt src/commonTest/A.kt src/androidTest/A.kt src/testFixtures/A.kt
      playground/src/a.ts apps/demo-app/a.ts
      vite.config.ts packages/a/jest.config.js .eslintrc.cjs .github/a.js README.md a.json a.sh Makefile`,
  }).flatMap(([kind, paths]) => paths.split(/\s+/).map((path) => [path, kind])),
)('by default %s is %s', (path, kind) => {
  expect(kindOf(path)).toBe(kind);
});

test.each([
  [{ include: ['src'] }, 'src/a/b.js', 'source'],
  [{ include: ['./src/'] }, 'src/a.js', 'source'],
  [{ include: ['.'] }, 'src/a.js', 'source'],
  [{ include: ['src/**'] }, 'lib/a.js', 'skip'],
  [{ include: ['*.py'] }, 'a/b/c.py', 'source'],
  [{ include: ['*.py'] }, 'docs/c.py', 'skip'],
  [{ include: ['src/**'] }, 'src/x.test.js', 'skip'],
  [{ include: ['src/**'] }, 'src/vendor/x.js', 'skip'],
  [{ include: ['tests/**'] }, 'tests/a.py', 'skip'],
  [{ include: ['examples/**'] }, 'examples/a.js', 'source'],
  [{ include: ['{src,examples}/**'] }, 'examples/a.js', 'source'],
  [{ include: ['examples/**'] }, 'examples/node_modules/a/a.js', 'skip'],
  [{ include: ['*.config.{js,ts}'] }, 'vite.config.ts', 'source'],
  [{ include: ['app/[id]/a.ts'] }, 'app/[id]/a.ts', 'source'],
  [{ include: ['src'], exclude: ['legacy'] }, 'src/legacy/a.js', 'skip'],
  [{ include: ['src/**', '!src/old/**'] }, 'src/old/a.js', 'skip'],
  [{ include: ['src/**', '!src/old/**'] }, 'lib/a.js', 'skip'],
  [{ include: ['src/**', '!src/old/**'] }, 'src/a.js', 'source'],
  [{ include: ['!*.js'] }, 'a.py', 'source'],
  [{ exclude: ['src/**', '!src/a.py'] }, 'src/a.py', 'source'],
  [{ exclude: ['src/**', '!src/a.py'] }, 'lib/b.py', 'source'],
  [{ include: ['app/(shop)/**'] }, 'app/(shop)/a.ts', 'source'],
  [{ exclude: ['*.scala'] }, 'src/A.scala', 'skip'],
  [{ directory: 'web' }, 'website/a.js', 'skip'],
  [{ directory: 'examples/shop' }, 'examples/shop/a.js', 'source'],
  [{ directory: 'web', include: ['src/*.js'] }, 'web/src/a.js', 'source'],
  [{ directory: 'web', exclude: ['web/src/*.js'] }, 'web/src/a.js', 'skip'],
])('with %j, %s is %s', (selection, path, kind) => {
  expect(kindOf(path, selection)).toBe(kind);
});
