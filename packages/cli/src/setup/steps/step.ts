import type { Permissions } from '@agent-board/core/github/client/apps';
import type { GitHub, Writer } from '@agent-board/core/github/client/client';
import type { Connection } from '@agent-board/core/github/client/transport';
import type { Checkout } from '../checkout.js';
import type { Person } from '../person.js';

/** One thing that is still to do. Each leaves enough on GitHub or in the checkout not to be planned again. */
export interface Step {
  /** Its line of the plan, such as "Open an issue for the page". */
  says: string;
  take(work: Work): Promise<void> | void;
}

/** What the steps work with, and what they leave for the end. */
export interface Work {
  connection: Connection;
  github: GitHub;
  writer: Writer;
  checkout: Checkout;
  person: Person;
  /** The bot's token, where this run has seen one. Doctor checks with it. */
  botToken?: { token: string; permissions?: Permissions };
  /** The secrets that are still missing, each with what it should hold. */
  missingSecrets: Map<string, string>;
  /** What else only the person can finish. */
  leftToDo: string[];
}
