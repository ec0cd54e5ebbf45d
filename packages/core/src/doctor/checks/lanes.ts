/** Where a lane can merge nothing, whatever the change. */
import { isAmong, isApp, type Login } from '../../model/account.js';
import type { Config } from '../../settings/config.js';
import type { Lane } from '../../settings/lanes.js';
import { configFor } from '../../settings/overrides.js';
import { isTeam } from '../../settings/people.js';
import { listed, plural } from '../../text/line.js';
import { eachOf, ok, untold, warn, type DoctorFacts, type Finding, type Followed } from './finding.js';

export function checkLanes(facts: DoctorFacts): Finding[] {
  return eachOf(facts.followed, (followed) => {
    const config = configFor(facts.config, followed.repository);
    if (config.lanes.length === 0) return [];
    return [...config.lanes.flatMap((lane) => laneFindings(lane, config)), ...ruleFaults(followed)];
  });
}

function laneFindings(lane: Lane, config: Config): Finding[] {
  const { name, authors, review, apply, perDay } = lane;
  const getsRounds = (login: Login): boolean =>
    isAmong(login, [config.bot ?? [], ...config.agents.map(({ author }) => author ?? [])].flat());
  const mergeOnly = authors?.logins.filter((login) => isAmong(login, config.mergeAuthors)) ?? [];
  const followsGroups = config.agents.some(({ author }) => author === null || isTeam(author));
  const unfollowed =
    authors?.logins.filter(
      (login) => (isApp(login) || !followsGroups) && !getsRounds(login) && !mergeOnly.includes(login),
    ) ?? [];
  const faults = [
    unfollowed.length > 0 &&
      warn(
        `Lane ${name} names ${listed(unfollowed)}, whose pull requests the poll does not follow.`,
        'Add them to "mergeAuthors".',
      ),
    review &&
      mergeOnly.length > 0 &&
      warn(
        `Lane ${name} waits for a review run, and ${listed(mergeOnly)} gets one only when a person says /bot review.`,
        'Set "review": false in the lane, if its paths and your checks are enough.',
      ),
  ].filter((fault) => fault !== false);
  const does = apply
    ? `makes up to ${plural(perDay, 'merge')} a day`
    : 'only says what it would merge, until its "apply" is true';
  return faults.length > 0 ? faults : [ok(`Lane ${name} ${does}.`)];
}

/** Classic protection shows its reviews only to an admin. A pull request's reason names them all the same. */
function ruleFaults({ rules }: Followed): Finding[] {
  if (!rules.known) return [untold(`whether a branch rule keeps lanes from merging: ${rules.cause}`)];
  const { approvals, codeOwners } = rules.value;
  if (approvals > 0) {
    return [
      warn(
        `The default branch requires ${plural(approvals, 'approval')} and the bot gives none, so no lane can merge.`,
        'Require no approvals in the ruleset: outside a lane the poll still wants one.',
      ),
    ];
  }
  return codeOwners
    ? [
        warn(
          "The default branch requires a code owner's review, so no lane can merge a file that has an owner.",
          "In CODEOWNERS, give the lane's paths a line with no owner.",
        ),
      ]
    : [];
}
