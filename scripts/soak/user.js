// What a person does in the checkout during a run. `step` makes each edit differ from the last.
import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SOURCE } from './sample.js';

const commit = ({ git, step }) => git('commit', '-q', '-a', '--allow-empty', '-m', `Step ${step}`);

export const ACTIONS = {
  save: ({ root, step }) => writeFileSync(join(root, 'docs/notes.txt'), `saved ${step}\n`),
  saveByRename({ root, step }) {
    writeFileSync(join(root, 'draft.txt~'), `saved ${step}\n`);
    renameSync(join(root, 'draft.txt~'), join(root, 'draft.txt'));
  },
  editSource: ({ root, step }) => appendFileSync(join(root, SOURCE), `// edit ${step}\n`),
  editIgnored: ({ root, step }) => appendFileSync(join(root, '.env'), `STEP=${step}\n`),
  create: ({ root, step }) => writeFileSync(join(root, `new-${step}.txt`), 'new\n'),
  delete: ({ root }) => rmSync(join(root, 'docs/old.txt'), { force: true }),
  commit,
  switchBranch(context) {
    // Git refuses to switch over some uncommitted edits.
    commit(context);
    context.git(
      'switch',
      '-q',
      context.git('branch', '--show-current') === 'work' ? 'main' : 'work',
    );
  },
};
