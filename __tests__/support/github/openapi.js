// Holds requests to GitHub's own description of its API.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';

// The package's entry point would load every edition, several hundred megabytes.
const DESCRIPTION = createRequire(import.meta.url).resolve(
  '@octokit/openapi/generated/api.github.com.json',
);

const bodies = addFormats(new Ajv({ strict: false, allErrors: true }));
const queries = addFormats(new Ajv({ strict: false, allErrors: true, coerceTypes: true }));

function resolved(description, item) {
  const steps = item.$ref?.split('/').slice(1);
  return steps ? steps.reduce((parent, key) => parent[key], description) : item;
}

/** Also refuses unknown names, which GitHub would silently ignore. */
function checker(ajv, schema) {
  // Compiled when first needed, since most tests use few of the operations.
  let validate;
  return (value) => {
    validate ??= ajv.compile({ ...schema, additionalProperties: false });
    return validate(value) ? [] : [ajv.errorsText(validate.errors)];
  };
}

function compile(method, template, parameters, requestBody) {
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  const properties = Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema]));
  const checkQuery = checker(queries, { type: 'object', properties });
  const bodySchema = requestBody?.content['application/json'].schema;
  const checkBody = bodySchema ? checker(bodies, bodySchema) : () => [];
  return {
    method: method.toUpperCase(),
    pattern: new RegExp(`^${template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
    problems: (query, body) => [...checkQuery(query), ...checkBody(body)],
  };
}

function operation(description, id) {
  for (const [template, methods] of Object.entries(description.paths)) {
    for (const [method, details] of Object.entries(methods)) {
      if (details.operationId !== id) continue;
      const parameters = [];
      for (const one of details.parameters ?? []) parameters.push(resolved(description, one));
      return { id, ...compile(method, template, parameters, details.requestBody) };
    }
  }
  throw new Error(`GitHub's API has no operation ${id}.`);
}

/**
 * The method, path and validator of the operations with these ids, such as `checks/create`. The
 * description is not kept, since a large process is slow to start others.
 */
export function operations(ids) {
  const description = JSON.parse(readFileSync(DESCRIPTION, 'utf8'));
  return ids.map((id) => operation(description, id));
}
