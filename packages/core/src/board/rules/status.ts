/** The Status that an item's facts call for. Terminal facts win, then asks of a person, then active work. */
import { isAmong, type Login } from '../../model/account.js';
import type { Known } from '../../model/known.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/label.js';
import type { Content, ProjectItem } from '../../model/project.js';

export type Status = 'Done' | 'Needs human' | 'In Progress' | 'Todo';

export interface ItemFacts extends Pick<ProjectItem, 'linked' | 'unread'> {
  content: Content;
  status: string | undefined;
  /** The run in its Run field, if it records one. */
  run?: Known<{ finished: boolean }>;
  operator: Login;
}

/** `blocked` is for facts that are missing and could change the answer. */
export type StatusFinding = { to: Status; reason: string } | { blocked: string };

type StatusRule = (facts: ItemFacts) => StatusFinding | undefined;

function ifUnread({ unread }: ItemFacts, list: string): StatusFinding | undefined {
  return unread.includes(list) ? { blocked: `its ${list} were not read whole` } : undefined;
}

export function sameStatus(a: string | undefined, b: Status): boolean {
  return a?.toLowerCase() === b.toLowerCase();
}

const RULES: Record<string, StatusRule> = {
  closed: ({ content }) =>
    content.state === 'open' ? undefined : { to: 'Done', reason: `it is ${content.state}` },

  'linked-merged': (facts) => {
    if (facts.linked.some(({ state }) => state !== 'merged')) return undefined;
    const done: StatusFinding = { to: 'Done', reason: 'every linked pull request is merged' };
    return ifUnread(facts, 'linked pull requests') ?? (facts.linked.length > 0 ? done : undefined);
  },

  'needs-human': (facts) =>
    hasLabel(facts.content.labels, NEEDS_HUMAN)
      ? { to: 'Needs human', reason: `it is labelled ${NEEDS_HUMAN}` }
      : undefined,

  'review-requested': (facts) =>
    isAmong(facts.operator, facts.content.reviewers)
      ? { to: 'Needs human', reason: "the operator's review is requested" }
      : (ifUnread(facts, 'labels') ?? ifUnread(facts, 'review requests')),

  draft: ({ content }) => (content.isDraft ? { to: 'In Progress', reason: 'it is a draft' } : undefined),

  'run-active': ({ run }) => {
    if (run && !run.known) return { blocked: run.cause };
    return run?.value.finished === false ? { to: 'In Progress', reason: 'its run is active' } : undefined;
  },

  // With no recorded run, nothing shows that no job is live, so nothing is released.
  'run-completed': ({ run, status }) =>
    run && (sameStatus(status, 'In Progress') || sameStatus(status, 'Needs human'))
      ? { to: 'Todo', reason: 'its run is completed' }
      : undefined,
};

/** The first rule with something to say. */
export function findStatus(facts: ItemFacts): (StatusFinding & { rule: string }) | undefined {
  for (const [rule, apply] of Object.entries(RULES)) {
    const finding = apply(facts);
    if (finding) return { rule, ...finding };
  }
  return undefined;
}
