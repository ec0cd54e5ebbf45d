import type { Scratch } from './scratch.js';

export interface Probe {
  name: string;
  belief: string;
  /** What `observe` gives if the belief holds. */
  expected: unknown;
  observe: (scratch: Scratch) => Promise<unknown>;
}

/** The token, the plan or the repository cannot put this belief to the test. */
export class NotTried extends Error {}
