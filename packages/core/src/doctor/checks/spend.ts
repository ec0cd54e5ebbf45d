import { everyConfig } from '../../settings/overrides.js';
import { mentionsIn } from '../../settings/people.js';
import { listed } from '../../text/line.js';
import { ok, warn, type DoctorFacts, type Finding } from './finding.js';

/** What the limits of `spend` do not bound. */
export function checkSpendLimits({ config }: DoctorFacts): Finding[] {
  const { spend, maxRunsPerDay } = config;
  if (!spend) return [];
  const mentions = mentionsIn(everyConfig(config));
  const findings = [
    maxRunsPerDay === undefined &&
      warn(
        '"spend" is set without "maxRunsPerDay". A cost is the word of the agent\'s own job, so one that reports too little is bounded by no daily limit.',
        'Set "maxRunsPerDay" too, a little above the runs of a busy day.',
      ),
    mentions.length > 0 &&
      warn(
        `Rounds by mention of ${listed(mentions)} are unpriced, so "spend" neither counts nor holds them.`,
        'Set a limit with that agent\'s provider, or take "mention" out of "agents" so that its rounds are runs.',
      ),
  ].filter((finding) => finding !== false);
  return findings.length > 0
    ? findings
    : [ok('Every round is a run that "spend" and "maxRunsPerDay" count.')];
}
