import type { ConfigWithBot } from '../../config/board.js';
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
import type { PullFacts } from './facts.js';
import { digestRemoval, type QueueRecord } from './queue-removal.js';

/** What is the same for every pull request of a pass. */
export interface Policy extends Pick<PollSettings, 'pools' | 'fixBounds'> {
  config: ConfigWithBot;
  pace: Pace;
  ownWorkflow: CheckPolicy['ownWorkflow'];
  /** Where the settings live: files and folders, and their repository where it is known. */
  settingsAt: { repository?: Repository; paths: string[] };
  hasMentionToken: boolean;
  /** The pass writes with a workflow's own token, whose enqueues start no checks. */
  appliesAsWorkflow: boolean;
}

/** One pull request as the rules see it: its facts, and what follows from them. */
export interface Pull {
  pr: PullRequest;
  facts: PullFacts;
  policy: Policy;
  config: ConfigWithBot;
  now: Instant;
  /** `undefined` for an author who is not followed. */
  authorship: Authorship | undefined;
  getsRounds: boolean;
  trail: Trail;
  /** The counts in force. After a stop they are the fresh ones that lifting its label gives. */
  state: Marker;
  queue: QueueRecord;
  /** Provisional until the `unread` rule has passed. */
  verdict: Verdict;
  /** Its failures are final once `unread` has passed, the rest once `green` has. */
  checks: CheckReport;
}

export function pullOf(facts: PullFacts, policy: Policy, now: Instant): Pull {
  const { pr } = facts;
  const { config } = policy;
  const authorship = authorshipOf(pr, config);
  const trail = readTrail(authorship?.kind === 'merge-only' ? [] : pr.comments, config.bot);
  const state = trail.state.stopped ? afterReset(trail.state) : trail.state;
  return {
    pr,
    facts,
    policy,
    config,
    now,
    authorship,
    getsRounds: authorship !== undefined && getsRounds(authorship),
    trail,
    state,
    queue: digestRemoval(facts, state.queue),
    verdict: verdictOf(pr, config, facts.reviewEvidence ?? NO_EVIDENCE),
    checks: judgeChecks(pr, facts.branchRules ?? NO_RULES, checkPolicyOf(policy)),
  };
}

export function checkPolicyOf({ ownWorkflow, config }: Policy): CheckPolicy {
  return { ownWorkflow, ignoreChecks: config.ignoreChecks };
}

/** Whether the poll keeps this pull request's queue record. */
export function ownsQueue({ config, pr, getsRounds }: Pull): boolean {
  return config.mergeQueue !== undefined && pr.hasMergeQueue && getsRounds;
}

/** The state to write into the next marker: the counts in force, with the removal that was just read. */
export function stateToRecord(pull: Pull): Marker {
  return { ...pull.state, queue: pull.facts.queueRemoval ? pull.queue.state : pull.state.queue };
}
