import { everyConfig } from '../../settings/overrides.js';
import { mentionsIn } from '../../settings/people.js';
import { pacesByCharges } from '../../settings/spend.js';
import { listed } from '../../text/line.js';
import { ok, warn, type DoctorFacts, type Finding } from './finding.js';

/** What the limits in dollars do not bound. */
export function checkSpendLimits(facts: DoctorFacts): Finding[] {
  return [...gapsInSpend(facts), ...gapsInPace(facts)];
}

/** `pace: {}` and a pool's `weeklyUsd` each do nothing without the other. */
function gapsInPace({ config, pools }: DoctorFacts): Finding[] {
  const capped = Object.entries(pools).flatMap(([name, { weeklyUsd }]) => (weeklyUsd ? name : []));
  if (pacesByCharges(config) === capped.length > 0) return [];
  return [
    capped.length > 0
      ? warn(
          `The "weeklyUsd" of ${listed(capped)} holds nothing back, as pools are not paced by their charges.`,
          'Set "pace": {}, with no usage snapshot named.',
        )
      : warn(
          '"pace" names no usage snapshot and no pool has a "weeklyUsd", so no pool is paced.',
          'Give each pool a "weeklyUsd" in the pools file.',
        ),
  ];
}

function gapsInSpend({ config }: DoctorFacts): Finding[] {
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
