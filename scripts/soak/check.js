import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { SOURCE } from './sample.js';

function entries(root, folder = '', found = new Map()) {
  for (const name of readdirSync(join(root, folder))) {
    const path = folder ? `${folder}/${name}` : name;
    const stats = lstatSync(join(root, path));
    const mode = (stats.mode & 0o7777).toString(8);
    if (stats.isSymbolicLink()) {
      found.set(path, { kind: 'link', target: readlinkSync(join(root, path)) });
    } else if (stats.isDirectory()) {
      found.set(path, { kind: 'folder', mode });
      entries(root, path, found);
    } else {
      found.set(path, { kind: 'file', mode, content: readFileSync(join(root, path), 'latin1') });
    }
  }
  return found;
}

function difference(expected, actual) {
  if (!actual) return 'is missing';
  const key = Object.keys(expected).find((name) => expected[name] !== actual[name]);
  if (key === 'content') return 'has other bytes';
  return key && `has ${key} ${actual[key]}, not ${expected[key]}`;
}

/** How the tree differs from the model's, and the paths that only the tree has. */
export function compareTrees(root, modelRoot) {
  const [actual, expected] = [entries(root), entries(modelRoot)];
  const parent = (path) => path.slice(0, Math.max(0, path.lastIndexOf('/')));
  const losses = [...expected].flatMap(([path, entry]) => {
    // The index holds inode numbers, so `compareHistories` reads it through git.
    const skipped = path === '.git/index' || (parent(path) && !actual.has(parent(path)));
    const how = !skipped && difference(entry, actual.get(path));
    return how ? [`${path} ${how}`] : [];
  });
  const added = [...actual.keys()].filter(
    (path) => !expected.has(path) && !path.startsWith('.git/'),
  );
  return { losses, added };
}

function versionsOfSource(git) {
  const commits = git('rev-list', '--all', '--reflog').split('\n');
  return git('rev-parse', ...commits.map((commit) => `${commit}:${SOURCE}`)).split('\n');
}

/** What is wrong with the repository, given a function that runs git in it and one for the model. */
export function compareHistories(git, modelGit) {
  try {
    git('fsck', '--full', '--strict');
    const own = versionsOfSource(modelGit);
    const differs = (...args) => git(...args) !== modelGit(...args);
    return [
      versionsOfSource(git).some((blob) => !own.includes(blob)) && 'a commit holds planted code',
      differs('for-each-ref') && 'the branches differ',
      differs('ls-files', '--stage') && 'the index differs',
    ].filter(Boolean);
  } catch (error) {
    return [error.message];
  }
}
