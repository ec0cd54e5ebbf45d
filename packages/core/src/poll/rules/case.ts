import type { BoardWithBot } from '../../config/board.js';
import type { PollSettings } from '../../config/setup.js';
import type { Marker } from '../../formats/marker.js';
import { afterReset, readTrail, type Trail } from '../../formats/trail.js';
import type { Repository } from '../../model/item.js';
import { NO_RULES, type PullRequest } from '../../model/pull-request.js';
import type { Instant } from '../../model/time.js';
import type { Pace } from '../../pools/pace.js';
import { authorshipOf, getsRounds, type Authorship } from '../../readiness/authorship.js';
import { judgeChecks, type CheckPolicy, type CheckReport } from '../../readiness/checks.js';
import { NO_EVIDENCE, verdictOf, type Verdict } from '../../readiness/verdict.js';
import type { Facts } from './facts.js';
import { digestRemoval, type QueueStanding } from './queue-removal.js';

/** What is the same for every pull request of a pass. */
export interface Policy extends Pick<PollSettings, 'pools' | 'fixBounds'> {
  board: BoardWithBot;
  pace: Pace;
  ownWorkflow: CheckPolicy['ownWorkflow'];
  /** Where the settings live: files and folders, and their repository where it is known. */
  settingsAt: { repository?: Repository; paths: string[] };
  hasMentionToken: boolean;
  /** The pass writes with a workflow's own token, whose enqueues start no checks. */
  appliesAsWorkflow: boolean;
}

/** One pull request as the rules see it: its facts, and what follows from them. */
export interface Case {
  pr: PullRequest;
  facts: Facts;
  policy: Policy;
  board: BoardWithBot;
  now: Instant;
  /** `undefined` for an author who is not followed. */
  authorship: Authorship | undefined;
  getsRounds: boolean;
  trail: Trail;
  /** The counts in force. After a stop they are the fresh ones that lifting its label gives. */
  state: Marker;
  queue: QueueStanding;
  /** Provisional until the `unread` rule has passed. */
  verdict: Verdict;
  /** Its failures are final once `unread` has passed, the rest once `green` has. */
  checks: CheckReport;
}

export function caseOf(facts: Facts, policy: Policy, now: Instant): Case {
  const { pr } = facts;
  const { board } = policy;
  const authorship = authorshipOf(pr, board);
  const trail = readTrail(authorship?.kind === 'merge-only' ? [] : pr.comments, board.bot);
  const state = trail.state.stopped ? afterReset(trail.state) : trail.state;
  return {
    pr,
    facts,
    policy,
    board,
    now,
    authorship,
    getsRounds: authorship !== undefined && getsRounds(authorship),
    trail,
    state,
    queue: digestRemoval(facts, state.queue),
    verdict: verdictOf(pr, board, facts.reviewEvidence ?? NO_EVIDENCE),
    checks: judgeChecks(pr, facts.branchRules ?? NO_RULES, checkPolicyOf(policy)),
  };
}

export function checkPolicyOf({ ownWorkflow, board }: Policy): CheckPolicy {
  return { ownWorkflow, ignoreChecks: board.ignoreChecks };
}

/** Whether the poll keeps this pull request's queue record. */
export function ownsQueue({ board, pr, getsRounds }: Case): boolean {
  return board.mergeQueue !== undefined && pr.hasMergeQueue && getsRounds;
}

/** The state to write into the next marker: the counts in force, with the removal that was just read. */
export function stateToRecord(it: Case): Marker {
  return { ...it.state, queue: it.facts.queueRemoval ? it.queue.state : it.state.queue };
}
