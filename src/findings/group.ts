// Gives the gaps that one new test would catch the same `finding`. Only statuses and syntax decide,
// never an engine's evidence, so both engines group alike.
import { isGap } from '../model/outcome.js';
import { groupBy, groupsOf } from '../model/group-by.js';
import { hash } from '../model/hash.js';
import type { Row } from '../model/report.js';
import { causesOf, rootOf } from './causes.js';
import { linkByVariable } from './consumers.js';
import { place } from './placed.js';
import { survivorTopics, unreachedTopics, type Topic } from './topics.js';

/** With the code in it, an acceptance does not outlive an edit of what was accepted. */
function idOf({ name, rows }: Topic): string {
  const lines = groupsOf(rows, ({ row }) => row.line);
  const code = lines.map(([{ row }]) => row.before.replace(/\s+/g, ''));
  return hash(JSON.stringify([name, rows.map(({ row }) => row.id), code]));
}

function topicsOf(rows: Row[]): Map<Topic, { row: Row }[]> {
  const placed = place(rows);
  const links = causesOf(placed);
  linkByVariable(placed, links);
  const free = (status: Row['status']) =>
    placed.filter((one) => one.row.status === status && !links.has(one));
  const topics = new Map([
    ...survivorTopics(placed, free('missed')),
    ...unreachedTopics(placed, free('unreached'), links),
  ]);
  return groupBy(
    placed.filter(({ row }) => isGap(row)),
    (one) => topics.get(rootOf(links, one))!,
  );
}

/** Give it all rows of a run, in order: those that are no gaps say where a finding ends. */
export function withFindings(rows: readonly Row[]): Row[] {
  const ids = new Map<Row, string>();
  const taken = new Set<string>();
  for (const own of groupsOf(rows, ({ file }) => file)) {
    for (const [topic, gaps] of own.some(isGap) ? topicsOf(own) : []) {
      let id = idOf(topic);
      while (taken.has(id)) id = hash(id + taken.size);
      taken.add(id);
      for (const { row } of gaps) ids.set(row, id);
    }
  }
  return rows.map((row) => (ids.has(row) ? { ...row, finding: ids.get(row) } : row));
}
