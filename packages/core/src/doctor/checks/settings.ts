import { isApp } from '../../model/account.js';
import { itemRef } from '../../model/item.js';
import { valueOf } from '../../model/known.js';
import { allOperators, isOperator, operatorToAssign, theOperator } from '../../model/operators.js';
import type { Config } from '../../settings/config.js';
import { configFor, isFor, overrideInWords, overridesOf } from '../../settings/overrides.js';
import { listed } from '../../text/line.js';
import { eachOf, fail, ok, untold, warn, type DoctorFacts, type Finding } from './finding.js';

/** The files are valid by now. This holds what they name against GitHub. */
export function checkSettings(facts: DoctorFacts): Finding[] {
  const { config, supervisor, warnings } = facts;
  const files = supervisor ? "The poll's and the supervisor's settings" : "The poll's settings";
  return [
    ok(
      `${files} are valid. The operator is ${theOperator(config)}, and it follows ${listed(config.follow, 5)}.`,
    ),
    ...warnings.map((warning) => warn(warning, 'Correct that key, or take it out.')),
    ...overrides(facts),
    ...authorsEverywhere(facts),
    ...operatorFaults(facts),
    ...teams(facts),
    ...issues(facts),
  ];
}

/** A misspelt name would leave its repository under the general values, in silence. */
function overrides({ config, followed, unreached }: DoctorFacts): Finding[] {
  const names = [...followed.map(({ repository }) => repository), ...unreached.map(({ name }) => name)];
  const unused = config.repositories.filter((entry) => !names.some((name) => isFor(entry, name)));
  return [
    ...eachOf(followed, ({ repository }) => overridesOf(config, repository).map(overrideInWords).map(ok)),
    ...unused.map(({ pattern }) =>
      warn(
        `The entry ${pattern} of "repositories" matches no followed repository.`,
        'Correct its name, or take it out.',
      ),
    ),
  ];
}

function authorsEverywhere({ config, followed }: DoctorFacts): Finding[] {
  if (config.repositories.length === 0) return authors(config);
  return eachOf(followed, ({ repository }) => authors(configFor(config, repository)));
}

function authors(config: Config): Finding[] {
  const { agents, mergeAuthors, approvers, selfApprove } = config;
  const operator = theOperator(config);
  if (agents.length + mergeAuthors.length === 0) {
    return [
      warn(
        "No agent is named, so only the bot's own pull requests are followed.",
        'List in "agents" the accounts that open your agents\' pull requests.',
      ),
    ];
  }
  const hasApprovers =
    approvers.writers ||
    approvers.logins.length + approvers.teams.length > 0 ||
    allOperators(config).length > 1;
  const followed = [
    ...agents.flatMap(({ author, members }) => (members && valueOf(members)) ?? author),
    ...mergeAuthors,
  ];
  const followsOperator = followed.some((author) => author === null || isOperator(author, config));
  if (selfApprove || hasApprovers || !followsOperator) return [];
  return [
    fail(
      `Nobody can approve ${operator}'s pull requests: GitHub lets no one approve their own.`,
      'Set "selfApprove": true and review with the comment /approve, or name "approvers".',
    ),
  ];
}

function operatorFaults({ config, followed }: DoctorFacts): Finding[] {
  const operator = operatorToAssign(config);
  if (!operator) return [];
  return eachOf(followed, ({ operatorCanPush: read }) => {
    if (!read.known) return [untold(`whether ${operator} can push: ${read.cause}`)];
    if (read.value) return [];
    return [
      warn(
        `The operator, ${operator}, cannot push, so GitHub's rules do not count their approval.`,
        'Check the spelling of "operator", or give them the Write role.',
      ),
    ];
  });
}

function teams(facts: DoctorFacts): Finding[] {
  return facts.teams.flatMap(({ key, team, size }) => {
    if (size.known && size.value > 0) return [];
    if (size.known) return warn(`@${team} of "${key}" has no members.`, 'Add some, or take the team out.');
    const loss = key === 'approvers' ? 'no approval of theirs counts' : 'what may be theirs waits';
    return fail(
      `The members of @${team} cannot be read, so ${loss}: ${size.cause}`,
      `Check the name in "${key}". An App needs the organization permission Members: read, and a classic token the scope read:org.`,
    );
  });
}

function issues(facts: DoctorFacts): Finding[] {
  return facts.issues.flatMap(({ key, item, issue }) => {
    const names = `"${key}" names ${itemRef(item)}`;
    if (!issue.known) return untold(`whether ${itemRef(item)} exists: ${issue.cause}`);
    if (!issue.value) {
      return fail(
        `${names}, and the token sees no such issue.`,
        `Open an issue for it, and put its number in "${key}" of the supervisor's settings.`,
      );
    }
    const { locked, url } = issue.value;
    if (key === 'agent.requests' && !locked) {
      return warn(`${names}, which is not locked, so no comment there is a request.`, `gh issue lock ${url}`);
    }
    const getsComments = key === 'agent.log' || key === 'nudges.issue';
    if (getsComments && locked && isApp(facts.config.bot ?? facts.token.login)) {
      return fail(
        `${names}, whose lock keeps an App from commenting.`,
        `Name an unlocked issue in "${key}".`,
      );
    }
    return [];
  });
}
