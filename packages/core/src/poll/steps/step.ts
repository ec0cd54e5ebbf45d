import type { Dispatcher } from '../../dispatch/dispatcher.js';
import type { Hands } from '../../dispatch/hands.js';
import type { Writer } from '../../github/client.js';
import type { Bench } from '../judge.js';
import type { Plan } from '../rules/plan.js';

/** What an applying pass takes its steps with. */
export interface Tools extends Bench, Hands {
  dispatcher: Dispatcher;
  dispatchWriter: Writer;
  /** A person's token: agents answer no App. */
  mentionWriter?: Writer;
}

/** What came of a step. */
export interface Taken {
  /** Such as `merged`, or a run's URL. */
  result?: string;
  /** What GitHub's answer turned the step into. */
  instead?: { rule: string; plan: Plan };
  error?: string;
}
