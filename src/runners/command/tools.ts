// Programs that run no test: those that check code, and those that build it.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { compilerOptions } from '../../system/formats/index.js';
import { RUNNERS } from '../list.js';
import type { Role } from '../runner.js';
import { programName } from './words.js';

const list = (names: string) => new Set(names.split(/,\s*/));

/** By their first word, or their first two. */
const TOOLS: Record<Role, Set<string>> = {
  check: list(`eslint, prettier, standard, semistandard, ts-standard, xo, jshint, tslint, oxlint,
    oxfmt, biome, dprint, stylelint, markdownlint, markdownlint-cli2, cspell, codespell, knip,
    publint, attw, tsd, tstyche, dtslint, flow, svelte-check, size-limit, lockfile-lint, depcheck,
    editorconfig-checker, template-oss-check,
    npm audit, mypy, pyright, basedpyright, pyre, ty, ruff, flake8, pyflakes,
    pylint, pycodestyle, pydocstyle, black, isort, yapf, bandit, pre-commit, shellcheck, codecov,
    coveralls, diff-cover, coverage report, coverage xml, coverage html, coverage json,
    coverage lcov, coverage combine, nyc report, nyc check-coverage, nyc merge, c8 report,
    c8 check-coverage`),
  build: list(`babel, swc, esbuild, rollup, webpack, tsup, tsdown, unbuild, microbundle, ncc,
    browserify, uglifyjs, terser, vite build, next build, rimraf, del-cli, mkdirp, rm, mkdir, cp,
    mv, touch, echo, npm ci, npm install, pip install, uv sync, poetry install,
    coverage erase`),
};

const isCompiler = (words: string[]) => /^(vue-tsc|tsc|tsgo)$/.test(programName(words[0]));

function compilerRole(words: string[], directory: string): Role {
  const flag = words.indexOf('--noEmit');
  if (flag > 0) return words[flag + 1] === 'false' ? 'build' : 'check';
  // Build mode follows references to other projects, and named files ignore the configuration.
  if (words.some((word) => /^(-b|--build)$|\.[cm]?tsx?$/.test(word))) return 'build';
  const at = words.findIndex((word) => /^(-p|--project)$/.test(word));
  const project = resolve(directory, at < 0 ? '.' : (words[at + 1] ?? '.'));
  const inside = join(project, 'tsconfig.json');
  return compilerOptions(existsSync(inside) ? inside : project).noEmit ? 'check' : 'build';
}

export function roleOfProgram(words: string[], directory: string): Role | undefined {
  if (isCompiler(words)) return compilerRole(words, directory);
  const [first = '', second] = words;
  // A project's own script may share a tool's name.
  if (first.includes('/') && !/node_modules\/|(^|\/)(bin|Scripts)\//.test(first)) return undefined;
  const name = programName(first);
  const listed = (['check', 'build'] as const).find(
    (role) => TOOLS[role].has(name) || TOOLS[role].has(`${name} ${second}`),
  );
  return listed ?? RUNNERS.map((runner) => runner.roleOf?.(words)).find(Boolean);
}

/** What a script's name says about the unknown programs in it. */
export function roleOfScript(name: string): Role | 'opaque' | undefined {
  if (/test|spec|e2e/.test(name.replace(/^test:(?=lint|types?$|typecheck|format)/, '')))
    return 'opaque';
  if (/^(test:|pre|post)?(lint|format|type-?check)(:|$)/.test(name)) return 'check';
  return /^(pre|post)?(build|compile|bundle|clean)(:|$)/.test(name) ? 'build' : undefined;
}

/** A build command that a type error does not stop. tsc exits with 2 when it emitted anyway. */
export function tolerant(text: string, words: string[]): string {
  if (!isCompiler(words) || words.some((word) => /^(-b|--build)$/.test(word))) return text;
  const forgiving =
    process.platform === 'win32' ? '; if ($LASTEXITCODE -eq 2) { exit 0 }' : ' || [ $? -eq 2 ]';
  return `${text} --noEmitOnError false${forgiving}`;
}
