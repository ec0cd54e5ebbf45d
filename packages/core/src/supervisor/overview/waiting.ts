/** What waits for a person, where no holds snapshot says so: the held pull requests, and what the backlog asks for. */
import type { Context } from '../../context.js';
import type { HoldsSnapshot } from '../../formats/scheduler.js';
import { GitHubError, whole } from '../../github/client/failure.js';
import { listOpenPullRequests } from '../../github/pulls/lists.js';
import { readApprovalsAndLabels } from '../../github/pulls/related.js';
import { expandScopes } from '../../github/repositories/repositories.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { sameItem, type Item, type Repository } from '../../model/item.js';
import { fieldValue, type Board } from '../../model/project.js';
import { previewBacklog } from '../../poll/backlog/pass.js';
import { asksPerson } from '../../poll/backlog/report.js';
import { backlogOf } from '../../runs/backlog/standing.js';
import { Gate } from '../../runs/gate.js';

type WithLabels = Item & { labels: string[] };

/** An item's priority is the board's or, failing that, its label's. It throws unless all could be read. */
export async function readHolds(context: Context, board: Board): Promise<HoldsSnapshot> {
  const { github, settings, clock } = context;
  const { repositories, unread } = await expandScopes(github, settings.config.follow);
  if (unread[0]) throw new GitHubError('partial', unread[0].cause);

  const priorityOf = (item: WithLabels): string | undefined => {
    const onBoard = board.items.find(({ content }) => content && sameItem(content, item));
    const labels = backlogOf(settings, item.repository)?.priorities;
    return (
      (onBoard && fieldValue(onBoard, 'Priority')) ?? labels?.find((label) => hasLabel(item.labels, label))
    );
  };
  const items = [
    ...(await askingIssues(context, repositories)),
    ...(await heldPullRequests(context, repositories)),
  ];
  return { at: clock.now(), needsHuman: items.map((item) => ({ item, priority: priorityOf(item) })) };
}

async function askingIssues(context: Context, repositories: Repository[]): Promise<WithLabels[]> {
  // A gate of its own, as a preview counts the runs that it would start.
  const { outcomes, errors } = await previewBacklog({ ...context, gate: new Gate(context) }, repositories);
  if (errors.length > 0 || outcomes.some(({ error, leftOver }) => error ?? leftOver))
    throw new GitHubError('partial', 'the backlog could not be read whole');
  return outcomes.filter(asksPerson).map(({ facts }) => facts.issue);
}

async function heldPullRequests({ github }: Context, repositories: Repository[]): Promise<WithLabels[]> {
  const listed = [...(await listOpenPullRequests(github, repositories)).values()].flatMap(whole);
  return Array.from(await readApprovalsAndLabels(github, listed), ([pr, read]) => ({
    ...pr,
    ...whole(read),
  })).filter(({ labels }) => hasLabel(labels, NEEDS_HUMAN));
}
