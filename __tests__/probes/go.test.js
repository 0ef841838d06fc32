import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { switched } from '../languages/switched.js';
import { mutantsOf } from '../mutate/support.js';
import { withGo } from '../support/toolchains.js';
import { bench } from './support.js';

const program = (path, text, others) =>
  bench(path, text, ['go', 'run', '.'], { 'go.mod': 'module m\n\ngo 1.16\n', ...others });

const PROGRAM = `// Package main has a comment.
package main

import (
	"fmt"
	"runtime"
)

type flag bool

const big = 1 < 2

var early = twice(2)

func twice(os int) int { return os * 2 }

func sign(n int, on flag) flag {
	if m := n + 1; m < 0 && on {
		return !on
	} else if on {
		return n > 0
	}
	panic("off")
}

func main() {
	const local = 3 + 1
	var cells [local]float64
	i := 0
	goto again
again:
	i += 1
outer:
	for j := 0; j < 3; j++ {
		switch j {
		case 1:
			continue outer
		default:
			cells[j] = 1
		}
	}
	defer func() { recover() }()
	_, _, line, _ := runtime.Caller(0)
	fmt.Println(big, early, sign(i, true), cells, line)
}
`;

describe('Go probes', () => {
  withGo('change nothing, and tell what ran', async () => {
    const { unreached } = await program('main.go', PROGRAM);
    expect(unreached()).toEqual(['on', '!on']);
  });

  withGo('as traps, end the process whatever it recovers from', async () => {
    const { run, target, sites, textOf } = await program('main.go', PROGRAM);
    for (const where of ['load', sites.filter((site) => textOf(site) === 'n > 0')])
      expect(run(target.trapped(where)).result.stderr).toBe('exit status 97\n');
  });

  withGo('tell a file that is built from one that is not', async () => {
    const others = { 'main.go': 'package main\n\nfunc main() {}\n' };
    for (const [tag, status] of [
      ['special', 0],
      ['!special', 1],
    ]) {
      const text = `//go:build ${tag}\n\npackage main\n\nvar n = 1\n`;
      const { run, target, mutants } = await program('n.go', text, others);
      expect(run(target.reworded()).result.status).toBe(0);
      expect(run(target.broken(mutants[0].conditional)).result.status).toBe(status);
    }
  });

  test.each([
    ['a_windows.go', true],
    ['a_linux_arm64.go', true],
    ['x/windows.go', false],
    ['a_other.go', false],
  ])('know from its name whether %s is conditional', async (path, expected) => {
    const [mutant] = await mutantsOf(path, 'package a\n\nvar n = 1\n');
    expect('conditional' in mutant).toBe(expected);
  });
});

withGo('a function that is only a loop can be switched to return at once', async () => {
  const source =
    'package a\n\nfunc shut(all []File) {\n\tfor _, one := range all {\n\t\t_ = one.Close()\n\t}\n}\n';
  const { text, held } = await switched('a.go', source);
  expect(held.map(({ operator }) => operator)).toEqual(['body']);
  expect(spawnSync('gofmt', ['-e'], { input: text, encoding: 'utf8' }).stderr).toBe('');
});
