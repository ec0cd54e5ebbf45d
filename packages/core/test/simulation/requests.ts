/** What the supervisor's agent asks for. It does not look first, so many of its requests must be refused. */
import type { Item } from '@agent-board/simulator';
import { OPERATOR } from './cast.js';
import type { RequestName } from './history.js';
import type { Stage } from './stage.js';

const TEXT = { title: 'Runs time out', body: 'Three did today.' };

export function requestFor({ issues, pullRequests, journal }: Stage, name: RequestName, on: number): object {
  const among = <T extends Item>(items: T[]): T => items[on % items.length] as T;
  const target = ({ repository, number }: Item): object => ({
    repository: repository.fullName,
    item: number,
  });
  const free = among(issues.slice(0, 1));
  const held = among(issues.slice(1));
  const release = held.comments.findLast(({ author }) => author.login === OPERATOR) ?? held.comments[0];
  // A title that is open is not filed again, and so would never meet a cap.
  const newIssue = { ...TEXT, title: `${TEXT.title} (${name} ${journal.passes.length}.${on})` };
  const fields: Record<RequestName, object> = {
    file_bug: newIssue,
    create_issue: newIssue,
    comment: { ...target(among([free, ...pullRequests])), body: TEXT.body },
    dispatch: { ...target(among([free, free, held])), kind: 'triage', pool: 'small', reason: 'no-plan' },
    remove_needs_human: target(among(pullRequests)),
    clear_needs_human: { ...target(held), evidence: 'operator_comment', comment: release?.id },
    nudge: { kind: 'poke_wedged_promotion', target: 'acme/ops/poll.yml', diagnosis: 'It is stuck.' },
    invalid:
      among([free, held]) === free
        ? { action: 'merge' }
        : { action: 'comment', ...target(free), item: 999, body: 'Hi.' },
  };
  return { type: 'supervisor_action', action: name, ...fields[name] };
}
