// What the options table and the report's schema generate. `npm run bundle` writes these files; a test keeps them current.
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';

const OUTPUTS = {
  result: 'passed, missed, incomplete or error.',
  caught: 'Mutants that a test caught.',
  missed: 'Mutants that the tests passed with.',
  unreached: 'Mutants in code that no test runs.',
  score: 'From 0 to 1; empty when no mutant counts towards it.',
  report: 'Path of the JSON report.',
};

function actionYml({ optionsOf, defaultOf }) {
  const inputs = optionsOf('action').map((option) => {
    const { name, help, fallback, shownDefault, notInFile } = option;
    const usual = String(fallback ?? '');
    // The runner passes a default as if the workflow had given it, which would hide .bugbait.yml.
    const value = name === 'github-token' ? '${{ github.token }}' : notInFile && usual;
    const isShown = (shownDefault || usual) && !value;
    const description = isShown
      ? `${help} Default: ${defaultOf(option)}`.replace(/\.?$/, '.')
      : help;
    return [name, { description, required: false, ...(value && { default: value }) }];
  });
  const outputs = Object.entries(OUTPUTS).map(([name, description]) => [name, { description }]);
  const action = {
    name: 'bugbait',
    description: 'Plants small bugs in the changed lines and reports the ones your tests miss.',
    branding: { icon: 'target', color: 'orange' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(outputs),
    runs: { using: 'node20', main: 'dist/action.js', post: 'dist/action.js' },
  };
  return `# Generated from src/options/table.ts by \`npm run bundle\`.\n${stringify(action)}`;
}

function configurationSchema({ fileOptions, defaultOf, SUITE_KEYS, MOST_SUITES }) {
  const object = (options, more) => {
    const properties = options.map((option) => [
      option.name,
      {
        description: `${option.help} (${defaultOf(option)})`,
        ...(option.type.schema ?? { type: 'string' }),
      },
    ]);
    return {
      type: 'object',
      properties: { ...Object.fromEntries(properties), ...more },
      additionalProperties: false,
    };
  };
  const suites = {
    description:
      'Several test suites, for one report. A file belongs to the first that includes it.',
    type: 'array',
    minItems: 1,
    maxItems: MOST_SUITES,
    items: object(fileOptions().filter(({ key }) => SUITE_KEYS.includes(key))),
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: '.bugbait.yml',
    ...object(fileOptions(), { suites }),
  };
}

function optionsPage({ optionsOf, defaultOf }) {
  const table = (only) =>
    optionsOf()
      .filter((option) => option.only === only)
      .map((option) => `| \`${option.name}\` | ${defaultOf(option)} | ${option.help} |`)
      .join('\n');
  const section = (title, only) =>
    `## ${title}\n\n| Option | Default | Meaning |\n|-|-|-|\n${table(only)}\n`;
  const outputs = Object.entries(OUTPUTS).map(([name, help]) => `| \`${name}\` | ${help} |`);
  return `<!-- Generated from src/options/table.ts by \`npm run bundle\`. -->

# Options

An option is an input of the action (\`max: 20\`) and a flag of the command (\`--max 20\`). A boolean
flag is turned off with \`--no-NAME\`. Lists are given by line or comma. Times are seconds, or have
units: \`90s\`, \`10m\`, \`1h30m\`. A bad value is refused by name. Most options can also be set in
[\`.bugbait.yml\`](configuration.md).

${section('Action and command', undefined)}
${section('Action only', 'action')}
${section('Command only', 'cli')}
## Outputs of the action

| Output | Value |
|-|-|
${outputs.join('\n')}
`;
}

/** Each generated file's text by its path, given the modules src/options/table and src/model/report-schema. */
export async function generatedFiles(table, schema) {
  const files = {
    'action.yml': actionYml(table),
    'docs/options.md': optionsPage(table),
    'schema/configuration.schema.json': JSON.stringify(configurationSchema(table)),
  };
  if (schema) files['schema/report.schema.json'] = JSON.stringify(schema.reportJsonSchema());
  for (const [filepath, text] of Object.entries(files)) {
    files[filepath] = await format(text, { ...(await resolveConfig(filepath)), filepath });
  }
  return files;
}
