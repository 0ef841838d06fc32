// Operands, guards and writes get the same verdicts from both engines.
import { expect } from 'vitest';
import { project } from '../support/project.js';
import { withPytest } from '../support/toolchains.js';

const BASE = {
  'auth.py': 'def login_required(view):\n    return lambda user: user and view(user)\n',
  'test_views.py': `from views import *
def test_all():
    assert checked(None) is None and unchecked(1) == 1
    assert share(True, "a", {}) is None and share(True, "", {}) is None
`,
};
const CHANGE = {
  'views.py': `from auth import login_required
@login_required
def checked(user): return 1
@login_required
def unchecked(user): return 1
def share(active, name, doc):
    if active and name:
        doc["owner"] = name
def unused(rows):
    for row in rows.filter(open=True): pass
`,
  'other.py': 'from auth import login_required\n@login_required\ndef view(user): pass\n',
};

for (const engine of ['auto', 'plain']) {
  withPytest(`under the ${engine} engine`, async () => {
    const args = ['--cmd', 'python3 -m pytest', '--operators', 'guard,logic,deletion'];
    const { report } = await project(BASE, CHANGE).check([...args, '--engine', engine]);
    expect(report.mutants.map(({ original, status }) => `${original} ${status}`)).toEqual([
      '@login_required unreached',
      '@login_required caught',
      '@login_required missed',
      'active missed',
      'name missed',
      'doc["owner"] = name missed',
      '.filter(open=True) unreached',
    ]);
    if (engine === 'auto')
      expect(report.mutants[3].hint).toBe('no test has `active` false while the rest holds');
  });
}
