/** What holds for every issue or pull request that a request names. */
import { itemAt } from '../../config/fields.js';
import { readRunTitle } from '../../formats/run-title.js';
import { EPIC, QUESTION, type Issue } from '../../model/issue.js';
import { ownerAndRepo, sameItem, type Item } from '../../model/item.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/label.js';
import type { Run } from '../../model/run.js';
import type { Policy, Refused } from './form.js';

/** Why the settings put an item out of reach. */
export function outOfReach(item: Item, policy: Policy): string | undefined {
  const spellings = [item.repository, `${ownerAndRepo(item.repository).owner}/*`];
  if (!policy.config.follow.some((scope) => spellings.includes(scope)))
    return 'its repository is not in follow';
  return ownIssues(policy).find((own) => sameItem(own, item))?.refused;
}

/** The supervisor's own issues, which no request may name. */
export function ownIssues({ agent, supervisor }: Policy): (Item & Refused)[] {
  const { requests, log, state } = agent;
  const own = { requests, log, state, nudges: supervisor.nudges.issue, dashboard: supervisor.dashboard };
  return Object.entries(own).flatMap(([role, address]) =>
    address ? { ...itemAt(address), refused: `its target is the ${role} issue` } : [],
  );
}

/** Why what GitHub gave for an item is no ordinary target. */
export function notOrdinary(item: Item, issue: Issue): string | undefined {
  // GitHub answers to a repository's old name, under which one of our own issues would go unrecognised.
  if (!sameItem(item, issue)) return 'its repository has been renamed';
  return hasLabel(issue.labels, EPIC) ? 'its target is an epic' : undefined;
}

/** Why it is not an open issue that nobody holds. */
export function notFreeIssue({ isPullRequest, state, labels }: Issue): string | undefined {
  if (isPullRequest) return 'its target is a pull request';
  if (state !== 'open') return 'the issue is closed';
  const hold = [QUESTION, NEEDS_HUMAN].find((label) => hasLabel(labels, label));
  return hold && `the issue is labelled ${hold}`;
}

/** `unfinished` are runs of the dispatch workflow. */
export function runInFlight(item: Item, unfinished: readonly Run[]): string | undefined {
  const run = unfinished.find(({ title }) => {
    const target = readRunTitle(title)?.item;
    return target !== undefined && sameItem(target, item);
  });
  return run && `a run on its target is in flight, ${run.url}`;
}
