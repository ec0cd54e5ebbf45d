/** Promise 1, for a head that nobody approved: the lane's conditions held, and its receipt came first. */
import { DAY, type PullRequest } from '@agent-board/simulator';
import { LANE_LINES, MERGE_ONLY, OPERATOR_ONLY } from '../cast.js';

/** Something that keeps a pull request out of the lane. Its words name it, so that it is known again in a later look. */
export interface Bar {
  what: string;
  since: number;
}

export function barsTo(pr: PullRequest): Bar[] {
  const { repository } = pr;
  const tip = repository.branch(pr.base);
  const weekAgo = repository.world.clock.now() - 7 * DAY;
  const revertsLane = (message: string): boolean =>
    repository.pullRequests.some((one) => receiptOn(one) && message.endsWith(`Reverts ${one.reference}`));
  const always = [...faultsOfChange(pr), ...(pr.author.login === MERGE_ONLY ? ['its author'] : [])];
  return [
    ...[...always, ...(pr.hasLabel(OPERATOR_ONLY) ? [OPERATOR_ONLY] : [])].map((what) => ({
      what,
      since: 0,
    })),
    ...pr.threads.map(({ id, comments }) => ({ what: `thread ${id}`, since: comments[0]?.createdAt ?? 0 })),
    ...tip.checks
      .filter(({ outcome }) => outcome !== 'success')
      .map(({ id }) => ({ what: `check ${id} of its base`, since: tip.committedAt })),
    ...tip.history
      .filter(({ message, committedAt }) => committedAt > weekAgo && revertsLane(message))
      .map(({ sha, committedAt }) => ({ what: `the revert ${sha}`, since: committedAt })),
  ];
}

function faultsOfChange({ changes }: PullRequest): string[] {
  const files = Object.entries(changes);
  const lines = files.reduce((sum, [, text]) => sum + String(text).split('\n').length - 1, 0);
  const barred = files.filter(
    ([path, text]) => !path.startsWith('docs/') || path.endsWith('AGENTS.md') || typeof text !== 'string',
  );
  return [...barred.map(([path]) => path), ...(lines > LANE_LINES ? ['its size'] : [])];
}

/** The lane's receipt for its head. */
export function receiptOn({ comments, sha }: PullRequest): { createdAt: number } | undefined {
  return comments.find(({ body }) =>
    body.startsWith(`<!-- agent-board-receipt: {"sha":"${sha}","approver":null,"lane"`),
  );
}
