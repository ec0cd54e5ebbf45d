/** Where the page lists a pull request that a rule leaves as it is. A stop, and any other step, has its own place. */
import type { Pause } from './plan.js';
import type { Pull } from './pull.js';

/** Under *Needs you*. A wait on a machine, such as `ON.github`, is listed as waiting all the same. */
export interface Ask {
  /** The two in the middle are whoever `whoReviews` names. */
  whom: 'owner' | 'reviewers' | 'reviewing-operators' | 'operators';
  /** The one thing to do: a few words of our own, which begin with a verb. */
  todo: string;
}

export type Place = Ask | 'running' | 'waiting' | 'up-next';
export type Placing = Place | ((pull: Pull, pause: Pause) => Place);

export function ask(whom: Ask['whom'], todo: string): Ask {
  return { whom, todo };
}

/** Where every stop is listed. */
export const UNBLOCK = ask('owner', 'Unblock');
