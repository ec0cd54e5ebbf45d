import type { Context } from '../../context.js';
import type { RunSettings } from '../../settings/settings.js';
import type { Assignment } from '../rules/assignment.js';

/** What each part of one delivery works with. */
export interface Delivery extends Context<RunSettings> {
  /** The bot's, for git. */
  token: string;
  assignment: Assignment;
  /** Where the run started, and a fix's lease. For a review, the head that it read. Empty for any other run that only answers. */
  head: string;
  resultDir: string;
  /** The id of the artifact that `resultDir` came from. */
  artifactId?: number;
}
