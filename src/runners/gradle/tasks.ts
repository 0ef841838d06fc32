// A Kotlin Multiplatform project has no task `test`, but one for each target.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, readText } from '../../system/files.js';

const NO_MODULE = /^(\..*|src|build|buildSrc|build-logic|gradle|node_modules)$/;
const DEEPEST_MODULE = 3;
const OTHER_TARGET = /\b(js|wasm\w+|(ios|macos|linux|mingw)\w+|androidTarget)\s*[({]/;

export const scriptIn = (folder: string, name: string): string | undefined =>
  [`${name}.gradle`, `${name}.gradle.kts`].find((file) => existsSync(join(folder, file)));

function tasksOf(module: string, script: string): string[] {
  const sets = listFolder(join(module, 'src'));
  if (!sets.some((set) => /^(common|jvm)(Main|Test)$/.test(set)))
    return sets.includes('test') ? ['test'] : [];
  const text = readText(join(module, script)) ?? '';
  const jvm = /\bjvm\s*(?:\(\s*["'](\w+)|[({])/.exec(text);
  // Where the script names no target, a convention plugin does, and mostly the JVM among them.
  return [jvm || !OTHER_TARGET.test(text) ? `${jvm?.[1] ?? 'jvm'}Test` : 'allTests'];
}

function tasksBelow(folder: string, depth: number): string[] {
  const script = scriptIn(folder, 'build');
  const inner =
    depth < DEEPEST_MODULE ? listFolder(folder).filter((one) => !NO_MODULE.test(one)) : [];
  return [
    ...(script ? tasksOf(folder, script) : []),
    ...inner
      .map((name) => join(folder, name))
      // One with settings is a build of its own.
      .filter((one) => !scriptIn(one, 'settings'))
      .flatMap((one) => tasksBelow(one, depth + 1)),
  ];
}

export function testTasksIn(directory: string): string[] {
  const tasks = [...new Set(tasksBelow(directory, 0))].sort();
  return tasks.length > 0 ? tasks : ['test'];
}
