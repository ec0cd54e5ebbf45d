/** What the poll's sources of work, the pull requests, the backlog and the inbox, share in one pass. */
import type { Decision, PassError } from '../model/decision.js';
import type { Entry } from '../model/entry.js';
import type { Pass } from '../runs/gate.js';

export interface PollPass extends Pass {
  budget: WriteBudget;
  report: PassReport;
}

/** What the sources add to as they go. */
export interface PassReport {
  decisions: Decision[];
  /** For the page. It keeps its earlier entry for an issue that has none here, if an error names it or its repository. */
  entries: Entry[];
  errors: PassError[];
  /** What is about no one item's step: the envelope, activity, counts, and what was put off. */
  notes: string[];
  /** Something changed or is left to do, so the next pass is due soon. */
  active: boolean;
}

/** `max-writes`: how many steps that write one pass may take. A step is one, however many requests it makes. */
export class WriteBudget {
  private taken = 0;

  constructor(private readonly most = Infinity) {}

  /** Why no further step may be taken, if none may. */
  get spent(): string | undefined {
    return this.taken >= this.most ? `max-writes (${this.most}) is reached` : undefined;
  }

  /** A preview counts too, so that it shows what an applying pass would do. */
  count(): void {
    this.taken += 1;
  }
}
