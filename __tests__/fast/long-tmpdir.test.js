import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { socketAddress } from '../../src/system/socket-address.ts';
import { linkPackages } from '../runners/support.js';
import { project, scratch } from '../support/project.js';

/** Under 100 characters where the system's own folder is short, and over 108 bytes. */
function longFolder() {
  const folder = join(scratch(), 'é'.repeat(45));
  fs.mkdirSync(folder);
  return folder;
}

describe.skipIf(process.platform === 'win32')('under a TMPDIR too long for a socket', () => {
  // vitest opens a second socket, for its worker.
  test('the tests stay warm', async () => {
    const check = `import { expect, test } from 'vitest';
import { small } from './code.js';
test('five', () => expect(small(5)).toBe(false));`;
    const repo = project(
      { '.gitignore': 'node_modules\n', 'package.json': '{"type":"module"}', 'a.test.js': check },
      { 'code.js': 'export const small = (n) => n < 5;\n' },
    );
    linkPackages(repo.root);
    const args = ['--cmd', 'npx vitest run', '--operators', 'comparison'];
    const { report, stderr } = await repo.check(args, { env: { TMPDIR: longFolder() } });
    expect(report.mutants, stderr).toMatchObject([{ status: 'caught' }]);
    expect(stderr).not.toMatch(/cannot be kept warm|needed the whole command/);
  });

  test("a link goes when it is released, and a killed run's goes with the next", () => {
    const [links, killed, live] = [scratch(), longFolder(), longFolder()];
    socketAddress(killed, links);
    const first = socketAddress(live, links);
    fs.rmdirSync(killed);
    const second = socketAddress(live, links);
    const targets = fs.readdirSync(links).map((name) => fs.readlinkSync(join(links, name)));
    expect(targets).toEqual([live, live]);
    for (const address of [first, second]) address.release();
    expect(fs.readdirSync(links)).toEqual([]);
  });

  test('with nowhere to put a link, the remedy is named', () => {
    expect(() => socketAddress(longFolder(), join(scratch(), 'absent'))).toThrow('shorter TMPDIR');
  });
});
