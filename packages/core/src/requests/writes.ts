import { liftHold } from '../dispatch/lift-hold.js';
import { postComment } from '../github/comments.js';
import { GitHubError } from '../github/failure.js';
import { closeIssue, createIssue, editIssue } from '../github/issues.js';
import { createHoldLabel } from '../github/labels.js';
import { createStatusUpdate } from '../github/project-updates.js';
import { isAmong } from '../model/account.js';
import { hasLabel, NEEDS_HUMAN } from '../model/label.js';
import type { Desk, Writers } from './kind.js';
import type { Write } from './validators/write.js';

/** Makes a write, and gives a link to what it made. */
export async function perform(write: Write, writers: Writers, desk: Desk): Promise<string | undefined> {
  switch (write.is) {
    case 'dispatch': {
      const result = await desk.dispatcher.start(writers.dispatch, write.run);
      if (result.outcome !== 'started') throw new GitHubError(result.outcome, result.cause);
      return result.run?.url;
    }
    case 'comment':
      return (await postComment(writers.bot, write.item, write.body)).url;
    case 'new-issue':
      return openIssue(write, writers);
    case 'closure':
      await closeIssue(writers.bot, write.item);
      return undefined;
    case 'release':
      if (await liftHold({ ...desk, writer: writers.bot }, write.item, write.hold)) return undefined;
      throw new GitHubError('refused', `${NEEDS_HUMAN} changed hands meanwhile, so it stays as it was`);
    case 'new-body':
      await editIssue(writers.bot, write.item, { body: write.body });
      return `${desk.github.serverUrl}/${write.item.repository}/issues/${write.item.number}`;
    case 'status-update':
      return (await createStatusUpdate(writers.bot, write.project, write)).url;
  }
}

async function openIssue(
  { repository, issue }: Write & { is: 'new-issue' },
  { bot }: Writers,
): Promise<string> {
  const { labels = [], assignees = [] } = issue;
  if (labels.includes(NEEDS_HUMAN)) await createHoldLabel(bot, repository);
  const made = await createIssue(bot, repository, issue);
  const isWhole =
    labels.every((label) => hasLabel(made.labels, label)) &&
    assignees.every((login) => isAmong(login, made.assignees));
  if (isWhole) return made.url;
  // A question that reaches nobody would wait in silence.
  throw new GitHubError(
    'partial',
    `GitHub opened ${made.url} without its label or assignee, which takes write access`,
  );
}
