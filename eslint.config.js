import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Which folders of src/ each folder may import. The entry files and commands/ may import any. */
const MAY_IMPORT = {
  model: [],
  options: ['model', 'operators'],
  system: ['model'],
  changes: ['model', 'system'],
  languages: ['model'],
  operators: ['model'],
  mutate: ['model', 'system', 'languages', 'operators'],
  runners: ['model', 'system'],
  workspace: ['model', 'system'],
  engine: ['model', 'system', 'workspace'],
  findings: ['model'],
  report: ['model', 'findings'],
  github: ['model', 'system', 'changes', 'findings', 'report'],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const others = [...Object.keys(MAY_IMPORT), 'commands'].filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const regex = `^(\\.\\./)+(${others.join('|')})/`;
  const message = `${folder}/ may import only: ${allowed.join(', ') || 'itself'}.`;
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
});

export default typescript.config(
  { ignores: ['dist/', '.build/', '__tests__/samples/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  layers,
);
