/** What a task of the backlog tells beyond its issue: the work around it, the repository's template, and how to ask. */
import type { Context } from '../../context.js';
import { attempt } from '../../github/client/failure.js';
import { readIssueHistories } from '../../github/issues/backlog.js';
import { readFiles } from '../../github/repositories/files.js';
import { mayShow } from '../../model/audience.js';
import type { IssueHistory } from '../../model/backlog.js';
import type { IssueSummary } from '../../model/issue.js';
import { itemRef, sameRepository } from '../../model/item.js';
import { valueOf } from '../../model/known.js';
import type { BacklogKind } from '../../model/run.js';
import { decodeText } from '../../text/decode.js';
import { cut, listed } from '../../text/line.js';
import { fenced } from '../../text/markdown.js';
import { quote } from '../../text/quote.js';
import { readBlockersOf } from './read.js';
import { screenText, type AdmittedIssue } from './screen.js';

const MAX_PARENT = 4000;
const MAX_TITLE = 200;
const MAX_BLOCKERS = 10;
const MAX_TEMPLATE = 4000;

const LEAVE_TO_ASK =
  'If the issue can be read in ways that lead to different work, and neither it nor the repository settles which, ' +
  'ask instead of guessing. Commit nothing, write the question and the choices that you see to ' +
  '.supervisor/result.md, and write "decision:" and the question in one sentence to .supervisor/BLOCKED. It is ' +
  'posted on the issue, and a later run is given the answer. Settle small matters yourself, and say how you did.';

/** Where GitHub looks for one, in its order. */
const TEMPLATE_PATHS = ['.github/', '', 'docs/'].flatMap((folder) =>
  ['pull_request_template.md', 'PULL_REQUEST_TEMPLATE.md'].map((name) => `${folder}${name}`),
);

/** Parts of the task. `head` is where the run starts. */
export async function readBackground(
  admitted: AdmittedIssue,
  kind: BacklogKind,
  head: string,
): Promise<string[]> {
  const {
    context,
    lineage: [issue],
  } = admitted;
  const asking = ['## If you need to ask', LEAVE_TO_ASK];
  if (!(await context.audience.maySee(issue))) return asking;
  const around = [...(await parentText(admitted)), ...(await blockersText(admitted))];
  return [
    ...asking,
    ...(kind === 'implement' ? await templateText(context, issue, head) : []),
    ...(around.length > 0 ? ['## The work around it', ...around] : []),
  ];
}

/** The agent may repeat whatever it is told, in the run's log and in the issue's own repository. */
async function mayTell({ audience }: Context, other: IssueSummary, issue: IssueSummary): Promise<boolean> {
  return (
    sameRepository(other.repository, issue.repository) || (mayShow(other, issue) && audience.maySee(other))
  );
}

async function parentText(admitted: AdmittedIssue): Promise<string[]> {
  const {
    context,
    lineage: [issue, parent],
  } = admitted;
  if (!parent || !(await mayTell(context, parent, issue))) return [];
  const { title, body } = await screenText(admitted, parent);
  const text = [title, body].filter(Boolean).join('\n\n');
  const opening = `It is one part of ${itemRef(parent)} (${parent.url}). Do only this part.`;
  return [text ? `${opening}\n${quote('issue', text, { max: MAX_PARENT, url: parent.url })}` : opening];
}

async function blockersText(admitted: AdmittedIssue): Promise<string[]> {
  const {
    context,
    lineage: [issue],
  } = admitted;
  const blockers = (await readBlockersOf(context, [issue])).get(issue) ?? [];
  const done = blockers.filter(({ state }) => state === 'done').slice(0, MAX_BLOCKERS);
  const parts: string[] = [];
  // A blocker that is itself a pull request has no such history, and the issue's own text names it.
  for (const read of (await readIssueHistories(context.github, done)).values()) {
    if (!read.known || !(await mayTell(context, read.value, issue))) continue;
    const blocker = read.value;
    const merged = blocker.closers.filter(
      (pr) => pr.state === 'merged' && sameRepository(pr.repository, blocker.repository),
    );
    const how =
      merged.length > 0
        ? `, by ${listed(
            merged.map(({ url }) => url),
            MAX_BLOCKERS,
          )}`
        : '';
    const { title } = await screenText(admitted, blocker);
    const opening = `It waited for ${itemRef(blocker)}, which is done${how}. Build on that.`;
    parts.push(title ? `${opening}\n${quote('issue', title, { max: MAX_TITLE })}` : opening);
  }
  return parts;
}

/** A template's instructions are in its HTML comments, which a quotation would drop. */
async function templateText(
  { github, log }: Context,
  { repository }: IssueHistory,
  head: string,
): Promise<string[]> {
  const files = await attempt(() => readFiles(github, repository, head, TEMPLATE_PATHS));
  if (!files.known) log.warn(`The task has no pull request template, as none could be read: ${files.cause}`);
  const template = [...(valueOf(files)?.values() ?? [])]
    .map((bytes) => (bytes ? decodeText(bytes).trim() : ''))
    .find(Boolean);
  if (!template) return [];
  return [
    "## The repository's pull request template",
    'Write your answer in this form. Leave out its comments and any line that closes the issue, and tick only what you did.',
    fenced(cut(template, MAX_TEMPLATE), 'markdown'),
  ];
}
