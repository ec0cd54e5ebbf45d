import type { Log } from '../model/log.js';

const GITHUBS_WORDS = /(GitHub (?:answered(?: \d+)?|did not answer)):.*/s;

/** A cause as the log issue may show it. GitHub's own words can echo the agent's, so only the step's log has them. */
export function postable(cause: string, log: Log): string {
  const ours = cause.replace(GITHUBS_WORDS, '$1');
  if (ours !== cause) log.warn(cause);
  return ours;
}
