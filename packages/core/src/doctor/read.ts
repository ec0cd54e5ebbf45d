import { readWorkflowState } from '../github/actions/workflows.js';
import { readTeamMembers } from '../github/client/accounts.js';
import type { GitHub } from '../github/client/client.js';
import { attempt, isFailure } from '../github/client/failure.js';
import { readIssue } from '../github/issues/issues.js';
import { canWrite, readAccess, readRefusedPermissions, type Access } from '../github/repositories/access.js';
import { readWorkflowText } from '../github/repositories/files.js';
import { expandScopes, readRepositorySetups } from '../github/repositories/repositories.js';
import { readBranchRules, readReviewRules } from '../github/repositories/rules.js';
import { inScope, ownerAndRepo, sameRepository, type Item, type Repository } from '../model/item.js';
import { unknown } from '../model/known.js';
import { operatorToAssign } from '../model/operators.js';
import { distinct, itemAt } from '../settings/fields.js';
import { configFor } from '../settings/overrides.js';
import { teamsByKey } from '../settings/teams.js';
import { wakersNeeded } from './checks/callers.js';
import type { DoctorFacts, Followed, Installation } from './checks/finding.js';
import { labelsNeeded } from './checks/repositories.js';

type Reached = Access & { repository: Repository };

export async function readFacts(github: GitHub, installation: Installation): Promise<DoctorFacts> {
  const { follow, dispatchRepo, dispatchWorkflow } = installation.config;
  const usesDispatchRepo = dispatchWorkflow !== undefined || installation.supervisor !== undefined;
  const { reached, unreached } = await reach(github, follow, usesDispatchRepo ? [dispatchRepo] : []);
  const followed = reached.filter(({ repository }) => inScope(repository, follow));
  const dispatchAccess = reached.find(({ repository }) => sameRepository(repository, dispatchRepo));
  const teams = Object.entries(teamsByKey(installation.config)).flatMap(([key, named]) =>
    named.map(async (team) => ({
      key,
      team,
      size: await attempt(async () => (await readTeamMembers(github, team)).length),
    })),
  );
  return {
    ...installation,
    unreached,
    dispatchAccess,
    teams: await Promise.all(teams),
    followed: await readFollowed(github, followed, installation),
    refusedReads: await tryReads(github, followed),
    dispatchFile:
      dispatchAccess && dispatchWorkflow
        ? await attempt(() => readWorkflowText(github, dispatchRepo, dispatchWorkflow))
        : undefined,
    callers: dispatchAccess ? await readCallers(github, installation) : {},
    workflows: dispatchAccess ? await readWorkflows(github, installation) : [],
    issues: await readIssues(github, installation),
    page: installation.config.page && (await readPageFacts(github, itemAt(installation.config.page))),
  };
}

async function reach(
  github: GitHub,
  follow: string[],
  others: Repository[],
): Promise<{ reached: Reached[]; unreached: DoctorFacts['unreached'] }> {
  const { repositories, unread } = await expandScopes(github, follow);
  const reads = await Promise.all(
    distinct([...repositories, ...others])
      .sort()
      .map(async (name) => ({ name, access: await attempt(() => readAccess(github, name)) })),
  );
  const reached: Reached[] = [];
  const unreached: DoctorFacts['unreached'] = unread.map(({ scope, cause }) => ({ name: scope, cause }));
  for (const { name, access } of reads) {
    if (!access.known) unreached.push({ name, cause: access.cause });
    else if (access.value) reached.push({ ...access.value, repository: name });
    else unreached.push({ name });
  }
  return { reached, unreached };
}

async function readFollowed(
  github: GitHub,
  reached: Reached[],
  { config }: Installation,
): Promise<Followed[]> {
  const operator = operatorToAssign(config) ?? null;
  const names = reached.map(({ repository }) => repository);
  const setups = await readRepositorySetups(github, names, (name) => labelsNeeded(config, name));
  const reads = reached.map(async (access) => {
    const { repository, defaultBranch, isPrivate } = access;
    const { reviewWorkflow } = configFor(config, repository);
    return {
      ...access,
      setup: setups.get(repository) ?? unknown('it was not read'),
      rules: await attempt(async () => ({
        ...(await readBranchRules(github, repository, defaultBranch)),
        ...(await readReviewRules(github, repository, defaultBranch)),
      })),
      operatorCanPush: await attempt(() => canWrite(github, repository, operator)),
      reviewJob:
        reviewWorkflow && !isPrivate
          ? await attempt(() => readWorkflowText(github, repository, reviewWorkflow))
          : undefined,
    };
  });
  return Promise.all(reads);
}

/** A token has the same permissions throughout one owner, and any token reads what is public. */
function tryReads(github: GitHub, followed: Reached[]): Promise<DoctorFacts['refusedReads']> {
  const samples = new Map<string, Reached>();
  for (const one of followed) {
    const owner = ownerAndRepo(one.repository).owner.toLowerCase();
    if (!samples.get(owner)?.isPrivate) samples.set(owner, one);
  }
  return Promise.all(
    [...samples.values()].map(async ({ repository, defaultBranch }) => ({
      repository,
      refused: await attempt(() => readRefusedPermissions(github, repository, defaultBranch)),
    })),
  );
}

async function readCallers(github: GitHub, installation: Installation): Promise<DoctorFacts['callers']> {
  const { config, supervisor } = installation;
  const files = { poll: supervisor?.pollWorkflow ?? 'agent-board-poll.yml', relay: 'agent-board-relay.yml' };
  const callers: DoctorFacts['callers'] = {};
  const needed = new Set(wakersNeeded(installation).map(({ caller }) => caller));
  // The relay wakes nothing but through the poll's caller.
  if (needed.has('relay')) needed.add('poll');
  for (const caller of needed) {
    const file = files[caller];
    callers[caller] = {
      file,
      text: await attempt(() => readWorkflowText(github, config.dispatchRepo, file)),
    };
  }
  return callers;
}

function readWorkflows(
  github: GitHub,
  { config, supervisor }: Installation,
): Promise<DoctorFacts['workflows']> {
  const { pollWorkflow, supervisorWorkflow, probeWorkflow, releaseTrainWorkflow } = supervisor ?? {};
  const { dispatchWorkflow, dispatchRepo } = config;
  const files = { dispatchWorkflow, pollWorkflow, supervisorWorkflow, probeWorkflow, releaseTrainWorkflow };
  return Promise.all(
    named(files).map(async ([key, file]) => ({
      key,
      file,
      state: await attempt(() => stateOf(github, dispatchRepo, file)),
    })),
  );
}

async function stateOf(
  github: GitHub,
  repository: Repository,
  file: string,
): Promise<'active' | 'disabled' | 'absent'> {
  try {
    return (await readWorkflowState(github, repository, file)).isActive ? 'active' : 'disabled';
  } catch (thrown) {
    if (isFailure(thrown, 'refused', 404)) return 'absent';
    throw thrown;
  }
}

function readIssues(github: GitHub, { supervisor }: Installation): Promise<DoctorFacts['issues']> {
  const addresses = {
    'agent.requests': supervisor?.agent?.requests,
    'agent.log': supervisor?.agent?.log,
    'agent.state': supervisor?.agent?.state,
    'nudges.issue': supervisor?.nudges.issue,
    dashboard: supervisor?.dashboard,
  };
  return Promise.all(
    named(addresses).map(async ([key, address]) => {
      const item = itemAt(address);
      return { key, item, issue: await attempt(() => readIssue(github, item)) };
    }),
  );
}

async function readPageFacts(github: GitHub, item: Item): Promise<DoctorFacts['page']> {
  const read = await attempt(async () => ({
    issue: await readIssue(github, item),
    access: await readAccess(github, item.repository),
  }));
  return { item, read };
}

/** The settings that are set, each with its key. */
function named<T>(settings: Record<string, T | undefined>): [string, T][] {
  return Object.entries(settings).filter((entry): entry is [string, T] => entry[1] !== undefined);
}
