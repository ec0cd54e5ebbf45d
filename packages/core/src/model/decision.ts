import type { Item, Repository } from './item.js';

export type Step =
  | 'merge'
  | 'update'
  | 'rerun'
  | 'fix'
  | 'rebase'
  | 'continue'
  | 'answer'
  | 'refund'
  | 'retitle'
  | 'retarget'
  | 'triage'
  | 'research'
  | 'implement'
  | 'plan'
  | 'review'
  | 'reply'
  | 'cancel'
  | 'close'
  | 'lock'
  | 'needs-human'
  | 'wait'
  | 'skip';

/** The steps that start an agent. */
export const AGENT_STEPS: readonly Step[] = [
  'fix',
  'rebase',
  'continue',
  'answer',
  'triage',
  'research',
  'implement',
  'plan',
  'review',
];

/** One line of the poll's report: what became of one item, and why. */
export interface Decision extends Item {
  head?: string;
  title?: string;
  step: Step;
  /** The name of the rule that decided. */
  rule: string;
  /** Plain text, which may quote foreign text. */
  reason: string;
  /** On whom or what a `wait` or a `skip` waits. */
  on?: string;
  /** What came of the step, once taken: `merged`, a run's URL. Absent in a preview, and for a step that failed. */
  result?: string;
}

export interface PassError {
  repository: Repository;
  number?: number;
  message: string;
}
