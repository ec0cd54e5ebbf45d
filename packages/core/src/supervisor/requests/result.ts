/** The agent's result: its comment on the requests issue, or the text of a file. */
import { createHash } from 'node:crypto';
import type { Applying, Context } from '../../context.js';
import { proseOf } from '../../formats/answer-blocks.js';
import type { BatchSource } from '../../formats/log-entry.js';
import type { GitHub } from '../../github/client/client.js';
import { attempt } from '../../github/client/failure.js';
import { isLockedOut, postComment, readIssueComment } from '../../github/issues/comments.js';
import { sameAccount, type Login } from '../../model/account.js';
import type { Comment } from '../../model/issue.js';
import { itemRef, sameItem, sameRepository, type Item } from '../../model/item.js';
import type { Instant } from '../../model/time.js';
import type { AgentSettings } from '../../settings/agent.js';
import { itemAt } from '../../settings/fields.js';
import { cut } from '../../text/line.js';
import { link } from '../../text/markdown.js';
import { postable } from './kind.js';
import type { Execution } from './pass.js';
import type { Refused } from './validators/form.js';
import { signed } from './validators/public-text.js';

/** Making a text inert can make it several times as long, and it must still fit in a comment. */
const MAX_PROSE_CHARACTERS = 20_000;

export interface AgentAnswer {
  source: BatchSource;
  writtenAt?: Instant;
  /** Or why it is not the agent's. */
  text: string | Refused;
}

export async function readAnswerComment(
  { github, log, settings }: Context,
  agent: AgentSettings,
  givenUrl: string,
): Promise<AgentAnswer> {
  const issue = itemAt(agent.requests);
  const address = addressOf(givenUrl, issue, github);
  if (!address) {
    return {
      source: { from: 'agent' },
      text: { refused: `the result's URL is not that of a comment on ${itemRef(issue)}` },
    };
  }
  const source: BatchSource = { from: 'agent', url: address.url };
  const read = await attempt(() => readIssueComment(github, issue.repository, address.id));
  if (!read.known)
    return { source, text: { refused: `the result could not be read: ${postable(read.cause, log)}` } };

  const comment = read.value;
  if (!comment) return { source, text: { refused: "the result's comment does not exist" } };
  const refused = notTheAgents(comment, issue, settings.config.bot);
  // A comment that was posted from a file keeps the file's byte-order mark.
  const text = refused ? { refused } : comment.body.replace(/^\ufeff/, '');
  return { source, writtenAt: comment.createdAt, text };
}

/** The URL that is logged is built here, so that nothing of the given one reaches the log. */
function addressOf(url: string, issue: Item, { serverUrl }: GitHub): { id: number; url: string } | undefined {
  const start = `${serverUrl}/${issue.repository}/issues/${issue.number}#issuecomment-`;
  const id = url.slice(start.length);
  const fits = url.toLowerCase().startsWith(start.toLowerCase()) && /^[1-9]\d{0,14}$/.test(id);
  return fits ? { id: Number(id), url: start + id } : undefined;
}

function notTheAgents(comment: Comment & { item: Item }, issue: Item, bot: Login): string | undefined {
  // GitHub finds a comment by its id alone, whichever issue the URL names.
  if (!sameItem(comment.item, issue)) return "the result's comment is on another issue";
  if (!sameAccount(comment.author, bot)) return "the result's comment is not the bot's";
  return comment.edit ? "the result's comment was edited" : undefined;
}

/** A file is known by the run that gave it or, from a terminal, by its content. */
export function answerInFile(text: string, runUrl: string | undefined): AgentAnswer {
  if (runUrl) return { source: { from: 'agent', url: runUrl }, text };
  return {
    source: { from: 'file', digest: createHash('sha256').update(text).digest('hex').slice(0, 32) },
    text,
  };
}

/** An agent with no token cannot comment, so what it says to people is posted for it. Gives the comment's URL. */
export async function postProse(
  { settings, writers: { bot: writer } }: Applying,
  agent: AgentSettings,
  answer: string,
  { outcome, logUrl }: Execution,
): Promise<string | undefined> {
  const prose = cut(proseOf(answer), MAX_PROSE_CHARACTERS);
  if (!prose) return undefined;
  // Our own first line keeps the agent's from passing for a log entry, where one issue serves as both.
  const opening =
    outcome === 'refused'
      ? `The supervisor's agent wrote this, but its requests were ${link('refused', logUrl)}, and none was applied`
      : "The supervisor's agent wrote";
  const body = `${opening}:\n\n${signed(prose, settings.config.generatedBy)}`;
  const { url } = await postComment(writer, itemAt(agent.requests), body).catch((thrown: unknown) => {
    // The requests issue is locked, which keeps an App out. In its repository, the log has the same readers.
    if (!isLockedOut(thrown) || !sameRepository(agent.log.repository, agent.requests.repository))
      throw thrown;
    return postComment(writer, itemAt(agent.log), body);
  });
  return url;
}
