// Who accepted which findings on a pull request. Whatever cannot be verified does not count.
import type { Acceptance } from '../findings/accept.js';
import { acceptCommands } from './accept-command.js';
import type { Client } from './client.js';
import { explainFailure, statusOf } from './failure.js';

/** Each costs a request, and anyone can comment. */
const MOST_AUTHORS = 30;
const MOST_NOTES = 10;
const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR'];

async function commandsOn({ api, repository }: Client, issue_number: number) {
  const request = { ...repository, issue_number, per_page: 100 };
  const comments = await api.paginate(api.issues.listComments, request);
  return comments.flatMap(({ user, body = '', created_at, updated_at, author_association }) => {
    // A bot may repeat anyone's text, and so does our own comment under a personal token.
    if (!user || user.type === 'Bot' || body.startsWith('<!-- bugbait ')) return [];
    const [edited, insider] = [
      updated_at !== created_at,
      INSIDERS.includes(author_association ?? ''),
    ];
    return acceptCommands(body).map((command) => ({ ...command, by: user.login, edited, insider }));
  });
}

/** Why this user's word does not count; undefined when it does. */
async function objectionTo({ api, repository }: Client, username: string) {
  const refusal = 'it takes write access.';
  try {
    const { data } = await api.repos.getCollaboratorPermissionLevel({ ...repository, username });
    // `maintain` and custom roles are given as the base role that they extend.
    return ['admin', 'write'].includes(data.permission) ? undefined : refusal;
  } catch (error) {
    if (statusOf(error) === 404) return refusal;
    return `their access could not be checked. ${explainFailure(error, '`contents: read`')}`;
  }
}

/** The acceptances of these findings, oldest first, and a note for each command that failed. */
export async function readAcceptances(
  client: Client,
  pullRequest: number,
  findings: ReadonlySet<string>,
): Promise<{ acceptances: Acceptance[]; notes: string[] }> {
  const commands = await commandsOn(client, pullRequest);
  const authors = new Set(
    commands.toSorted((a, b) => Number(b.insider) - Number(a.insider)).map(({ by }) => by),
  );
  const objections = new Map<string, string | undefined>();
  for (const login of authors) {
    const tooMany = `only ${MOST_AUTHORS} authors' access is checked.`;
    objections.set(
      login,
      objections.size < MOST_AUTHORS ? await objectionTo(client, login) : tooMany,
    );
  }

  function whyNot({ finding, by, reason, edited }: (typeof commands)[number]) {
    if (objections.get(by)) return objections.get(by);
    if (!findings.has(finding))
      return 'this report has no such finding. An id changes with its code.';
    // Others can edit a comment, and it keeps its author's name.
    if (edited) return 'the comment was edited. Post a new one.';
    return reason ? undefined : 'it gives no reason. Write one after the id.';
  }
  const acceptances = commands.filter((command) => !whyNot(command));
  const done = new Set(acceptances.map(({ finding }) => finding));
  const notes = commands
    .filter(({ finding }) => !done.has(finding) && done.size < findings.size)
    .map((one) => `\`/bugbait accept ${one.finding}\` by ${one.by} does not count: ${whyNot(one)}`);
  return {
    acceptances: acceptances.map(({ finding, by, reason }) => ({ finding, by, reason })),
    notes: [...new Set(notes)].slice(-MOST_NOTES),
  };
}
