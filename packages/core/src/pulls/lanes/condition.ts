/** What a lane's conditions are made of. */
import type { Lane } from '../../settings/lanes.js';
import type { Need } from '../plan.js';
import type { Pull } from '../pull.js';

/**
 * Why the lane does not take the pull request, as plain text, or `undefined` where this condition is met. It gives a
 * reason as soon as the facts at hand show one, and asks for more only otherwise.
 */
export type Condition = (pull: Pull, lane: Lane) => string | Need | undefined;
