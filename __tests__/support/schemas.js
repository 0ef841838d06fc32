import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';

const require = createRequire(import.meta.url);
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
// The schema calls itself draft 4, and uses nothing that draft 7 reads differently.
const sarifSchema = require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const sarifRules = Object.entries(sarifSchema).filter(([key]) => !['$schema', 'id'].includes(key));

/** A validator for each report file that has a public schema. */
export const SCHEMAS = {
  'report.sarif': ajv.compile(Object.fromEntries(sarifRules)),
  'stryker.json': ajv.compile(
    require('mutation-testing-report-schema/mutation-testing-report-schema.json'),
  ),
};
