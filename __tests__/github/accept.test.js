import '../support/github/collaborators.js';
import { expect, test, vi } from 'vitest';
import { honourComments } from '../../src/commands/action/accept.ts';
import { unaccepted, withRows } from '../../src/findings/accept.ts';
import { withFindings } from '../../src/findings/group.ts';
import { acceptCommands } from '../../src/github/accept-command.ts';
import { reportSchema } from '../../src/model/report-schema.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { connected } from '../support/github/connected.js';
import { eventOf } from '../support/github/context.js';
import { Refusal } from '../support/github/routes.js';
import { reportOf } from '../support/reports.js';

vi.mock('@actions/core', () => ({ info() {} }));

const COMMAND = '/bugbait accept 0a1b2c3d fine';
const PERMISSION = 'repos/get-collaborator-permission-level';

test.each([
  [`Thanks!\r\n${COMMAND}\r\n/bugbait accept \`FFFF0000\`: by design `, ['fine', 'by design']],
  ['/bugbait accept 0a1b2c3d', ['']],
  [`> ${COMMAND}`, []],
  [`    ${COMMAND}`, []],
  [`Write \`${COMMAND}\``, []],
  [`\`\`\`\`md\n\`\`\`\n${COMMAND}\n\`\`\`\`\n${COMMAND}`, ['fine']],
  [`~~~\n${COMMAND}`, []],
  [`<!--\n${COMMAND}\n-->\n<blockquote>\n${COMMAND}\n</blockquote>\n${COMMAND}`, ['fine']],
])('the commands in %j', (body, reasons) => {
  expect(acceptCommands(body).map(({ reason }) => reason)).toEqual(reasons);
});

async function withTwoFindings() {
  const { github, client, event, asked } = await connected();
  const pull = eventOf(event());
  const plain = reportOf(['missed', 'caught', 'unreached']);
  const report = withRows(plain, withFindings(plain.mutants));
  github.roles = { ann: 'write', root: 'admin', gone: 'deleted' };
  return {
    github,
    asked,
    report,
    ids: [report.mutants[0].finding, report.mutants[2].finding],
    say: (login, rest) => github.addComment(login, `/bugbait accept ${rest}`),
    run: (given = pull) => honourComments(client, given, report),
  };
}

test('writers accept findings, on any page, also for the queue and for publishing', async () => {
  const { github, asked, report, ids, say, run } = await withTwoFindings();
  for (let count = 0; count < 100; count++) github.addComment('someone', 'Looks good');
  say('ann', `${ids[0]} first thought\n/bugbait accept ${ids[0]} <img src=x> @team \`x\``);
  expect(await run()).toMatchObject({ result: 'missed', missed: 0, ignored: 1, unreached: 1 });
  expect(asked(PERMISSION)).toHaveLength(1);

  say('root', `${ids[1]} dead code`);
  const accepted = await run();
  expect(accepted).toMatchObject({ result: 'passed', exitCode: 0, ignored: 2, notes: [] });
  const [unfolded] = renderMarkdown(accepted, { limit: 9000 }).split('<details');
  expect(unfolded).toContain('accepted by ann: \\<img src=x\\> @&#8203;team \\`x\\`');
  const stored = reportSchema.parse(JSON.parse(JSON.stringify(accepted)));
  expect(withRows(stored, unaccepted(stored.mutants))).toEqual(report);

  const branch = `gh-readonly-queue/pr-9/main/pr-1-${'a'.repeat(40)}`;
  for (const [name, payload] of [
    ['merge_group', { merge_group: { head_ref: `refs/heads/${branch}` } }],
    ['workflow_run', { workflow_run: { event: 'merge_group', head_branch: branch } }],
  ]) {
    expect((await run(eventOf({ name, payload }))).result, name).toBe('passed');
  }
  expect((await run(eventOf({ name: 'push' }))).result).toBe('missed');
});

test('what cannot be verified does not count, and a note says why', async () => {
  const { github, ids, say, run } = await withTwoFindings();
  say('reader', `${ids[0]} mine`);
  say('gone', `${ids[0]} mine`);
  say('ann', `${ids[0]} edited`).updated_at = '2030-01-01T00:00:00Z';
  say('ann', ids[1]);
  say('ann', 'deadbeef stale');
  say('root', `${ids[0]} echoed`).user.type = 'Bot';
  github.addComment('root', `<!-- bugbait 123 -->\n/bugbait accept ${ids[0]} our own`);
  const causes = ['write access', 'write access', 'edited', 'no reason', 'no such finding'];
  const standing = (...notes) => ({ exitCode: 1, ignored: 0, notes });
  expect(await run()).toMatchObject(standing(...causes.map((one) => expect.stringContaining(one))));

  github.comments.length = 0;
  say('ann', `${ids[0]} fine`);
  github.onRequest = ({ id }) => {
    if (id === PERMISSION) throw new Refusal(403, 'Resource not accessible by integration');
  };
  expect(await run()).toMatchObject(standing(expect.stringContaining('could not be checked')));
  github.permissions = {};
  expect(await run()).toMatchObject(standing(expect.stringContaining('`pull-requests: read`')));
});
