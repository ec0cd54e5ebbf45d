/** The teams whose members a step must know before it decides anything, and the config with those members in it. */
import { isAmong, machineAccounts, type Login } from '../model/account.js';
import { unknown, valueOf, type Known } from '../model/known.js';
import type { Config, RepositoryValues } from './config.js';
import { distinct } from './fields.js';
import { everyValue, mapValues } from './overrides.js';
import { isTeam, type Agent } from './people.js';

/** The members of each team, by `org/team` in lower case. */
export type Teams = Record<string, Known<Login[]>>;

/** The teams that each key names, for any repository. */
export function teamsByKey(
  config: Config,
): Record<'operator' | 'agents' | 'feedback' | 'lanes' | 'approvers', string[]> {
  const named = (teamsIn: (values: Partial<RepositoryValues>) => string[] | undefined): string[] =>
    distinct(everyValue(config).flatMap((values) => teamsIn(values) ?? []));
  return {
    operator: [...config.operators.teams],
    agents: named(({ agents }) => agents?.flatMap(({ author }) => author ?? []).filter(isTeam)),
    feedback: named(({ feedback }) => feedback?.from.teams),
    lanes: named(({ lanes }) => lanes?.flatMap(({ authors }) => authors?.teams ?? [])),
    approvers: named(({ approvers }) => approvers?.teams),
  };
}

/** Those of `approvers` are among them only under `requestReviews`. Otherwise they are read once a review needs them. */
export function namedTeams(config: Config): string[] {
  const { approvers, ...others } = teamsByKey(config);
  const asksForReviews = everyValue(config).some(({ requestReviews }) => requestReviews);
  return distinct([...Object.values(others).flat(), ...(asksForReviews ? approvers : [])]);
}

export function membersOf(team: string, teams: Teams): Known<Login[]> {
  const read = teams[team.toLowerCase()] ?? unknown('they were not asked for');
  return read.known ? read : unknown(`the members of ${team} could not be read: ${read.cause}`);
}

/** The members of those of these teams that were read. */
export function knownMembers(names: readonly string[], teams: Teams): Login[] {
  return names.flatMap((team) => valueOf(membersOf(team, teams)) ?? []);
}

export function withTeams<C extends Config>(config: C, teams: Teams): C {
  const withMembers = (agent: Agent): Agent =>
    agent.author !== null && isTeam(agent.author)
      ? { ...agent, members: membersOf(agent.author, teams) }
      : agent;
  return mapValues(withOperators(config, teams), ({ agents }) =>
    agents ? { agents: agents.map(withMembers) } : {},
  );
}

/** A team stands for people. Were the bot in it an operator, what an agent posts as the bot would be instructions. */
function withOperators<C extends Config>(config: C, teams: Teams): C {
  const reads = config.operators.teams.map((team) => membersOf(team, teams));
  const machines = machineAccounts(config);
  const members = distinct(knownMembers(config.operators.teams, teams))
    .filter((member) => !isAmong(member, machines))
    .sort((a, b) => a.localeCompare(b, 'en'));
  const unread = reads.find((read) => !read.known)?.cause;
  return { ...config, operators: { ...config.operators, members, unread } };
}
