/** The fleet at a glance: what the health pass saw, for the job summary, the dashboard and the nudges. */
import type { Item } from './item.js';
import type { Known } from './known.js';
import type { Instant } from './time.js';

/** In the order that a person should look at them. The poll's rule that decides a pull request names its state. */
export const PULL_REQUEST_STATES = [
  'needs-human',
  'round-running',
  'draft',
  'queued',
  'conflicting',
  'failing',
  'changes-requested',
  'checks-running',
  'awaiting-review',
  'blocked',
  'ready',
] as const;

export type PullRequestState = (typeof PULL_REQUEST_STATES)[number];

/** The states that end by themselves, and why. */
export const ON_ITS_WAY: Partial<Record<PullRequestState, string>> = {
  queued: 'it is in the merge queue',
  'checks-running': 'its checks are still running',
  'round-running': 'an agent is at work on it',
};

export interface Fleet {
  /** The agents' open pull requests. */
  pullRequests: FleetPullRequest[];
  /** Open questions that the operator has not answered. */
  questions: FleetItem[];
  /** The backlog's issues that only a person can move. Absent where there is none. */
  waitingIssues?: FleetItem[];
  /** What is missing from the lists above, each as a sentence. */
  gaps: string[];
  /** Absent where no pool is paced. */
  pools?: Known<PoolLoad[]>;
  /** Absent with no organization named. */
  runners?: Known<RunnerLoad>;
}

export interface FleetItem extends Item {
  url: string;
  /** Foreign text. `null` where it is private and the report is not. */
  title: string | null;
  isPrivate: boolean;
  createdAt: Instant;
}

export interface FleetPullRequest extends FleetItem {
  state: PullRequestState;
  head: string;
  /** The workflow runs whose failed checks hold this head back. */
  failedRuns: number[];
}

export interface PoolLoad {
  name: string;
  usedPercent: number;
  /** What the pace allows by now. */
  allowedPercent: number | null;
  held: boolean;
}

export interface RunnerLoad {
  organization: string;
  /** Jobs running on GitHub's own runners, which is what `jobLimit` bounds. */
  hostedInProgress: number;
  jobLimit: number | null;
  labels: { label: string; queued: number; inProgress: number }[];
}
