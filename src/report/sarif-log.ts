// The SARIF 2.1.0 envelope, as GitHub code scanning wants it. It knows nothing of mutants.
import { VERSION } from '../model/version.js';
import { clip } from './markdown-text.js';

export interface SarifRule {
  id: string;
  title: string;
  description: string;
  help: string;
}

export interface SarifFinding {
  ruleId: string;
  level: 'error' | 'warning' | 'note';
  /** Plain text. */
  message: string;
  /** Relative to the repository, with forward slashes. */
  file: string;
  /** 1-based, in UTF-16 units; `endColumn` is exclusive. */
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** Names the finding from one commit to the next, so it must not depend on the line. */
  fingerprint: string;
}

export interface SarifRun {
  rules: readonly SarifRule[];
  /** The most useful first. */
  findings: readonly SarifFinding[];
  /** Why the run gave no result, if it gave none. */
  failure?: string;
  notes?: readonly string[];
}

/** Code scanning keeps no more than this, and refuses a file with five times as many. */
const MOST_RESULTS = 5000;
/** Keeps that many results under the 10 MB that can be uploaded. */
const MESSAGE_BYTES = 1000;

/** In a SARIF message, brackets make a link and braces a placeholder. */
function messageOf(text: string) {
  const plain = clip(text, MESSAGE_BYTES);
  return { text: plain.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

/** The buffer replaces lone surrogates, which cannot be encoded. */
function uriOf(file: string): string {
  return Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
}

function resultOf(finding: SarifFinding) {
  const { ruleId, level, line, column, endLine, endColumn } = finding;
  const physicalLocation = {
    artifactLocation: { uri: uriOf(finding.file), uriBaseId: '%SRCROOT%' },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
  return {
    ruleId,
    level,
    message: messageOf(finding.message),
    locations: [{ physicalLocation }],
    // Not as `primaryLocationLineHash`: upload-sarif works that out, and warns about any other value.
    partialFingerprints: { 'bugbait/v1': finding.fingerprint },
  };
}

export function renderSarifLog({ rules, findings, failure, notes = [] }: SarifRun): string {
  const cut = `Only the first ${MOST_RESULTS} of ${findings.length} results are listed.`;
  const notify = (level: string) => (text: string) => ({ level, message: messageOf(text) });
  const driver = {
    name: 'bugbait',
    semanticVersion: VERSION,
    rules: rules.map(({ id, title, description, help }) => ({
      id,
      shortDescription: { text: title },
      fullDescription: { text: description },
      help: { text: help },
    })),
  };
  const invocation = {
    executionSuccessful: failure === undefined,
    toolExecutionNotifications: [
      ...(failure === undefined ? [] : [failure]).map(notify('error')),
      ...(findings.length > MOST_RESULTS ? [cut] : []).map(notify('warning')),
      ...notes.map(notify('note')),
    ],
  };
  const run = {
    tool: { driver },
    invocations: [invocation],
    columnKind: 'utf16CodeUnits',
    results: findings.slice(0, MOST_RESULTS).map(resultOf),
  };
  const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
  return `${JSON.stringify({ $schema, version: '2.1.0', runs: [run] })}\n`;
}
