import type { Instant } from '@agent-board/core/model/time';

/** Something that no restart can cure. */
export interface Wall {
  /** `key`: refused or missing. `prerequisite`: anything else that a person must mend. */
  kind: 'quota' | 'key' | 'prerequisite';
  /** The agent's own words. */
  evidence: string;
  resetsAt?: Instant;
  /** A sentence that names the secret which holds the agent's key. */
  keys?: string;
}
