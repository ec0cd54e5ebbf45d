import type { AgentRun } from '../../dispatch/dispatcher.js';
import type { NewIssue } from '../../github/issues.js';
import type { Item, Repository } from '../../model/item.js';
import type { LabelEvent } from '../../model/label.js';

export const PROJECT_STATUSES = ['on-track', 'at-risk', 'off-track'] as const;

/** All that a validator can have done. Its text is final: ours, or the agent's made inert. */
export type Write =
  | { is: 'dispatch'; run: AgentRun }
  | { is: 'comment'; item: Item; body: string }
  | { is: 'new-issue'; repository: Repository; issue: NewIssue }
  | { is: 'closure'; item: Item }
  /** `hold` put on the label that is to go. */
  | { is: 'release'; item: Item; hold: LabelEvent | undefined }
  | { is: 'new-body'; item: Item; body: string }
  | { is: 'status-update'; project: string; status: (typeof PROJECT_STATUSES)[number]; body: string };
