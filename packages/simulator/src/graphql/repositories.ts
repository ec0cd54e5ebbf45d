import type { Call } from '../http/call.js';
import type { Item } from '../world/item.js';
import type { PullRequest } from '../world/pull-request.js';
import { found, Refusal, unmodelled } from '../world/refusal.js';
import type { Label, Release, Repository } from '../world/repository.js';
import { gitObject, refOf } from './commits.js';
import { addressed, BY_TIME, connection, identity, ordered, page, same } from './fields.js';
import type { Fields, Order, Paging, Resolver, Types } from './fields.js';
import { stateOf } from './items.js';

interface ItemFilter extends Paging {
  states?: string[] | null;
  labels?: string[] | null;
  orderBy?: Order | null;
}

interface PullRequestFilter extends ItemFilter {
  headRefName?: string | null;
  baseRefName?: string | null;
}

interface IssueFilter extends ItemFilter {
  filterBy?:
    (ItemFilter & { assignee?: string | null; createdBy?: string | null; since?: string | null }) | null;
}

/** Several labels mean any of them here, and all of them in REST. */
function passing<T extends Item>(items: T[], { states, labels }: ItemFilter): T[] {
  return items.filter(
    (item) =>
      (states?.includes(stateOf(item)) ?? true) && (labels?.some((label) => item.hasLabel(label)) ?? true),
  );
}

function pullRequestPage(all: PullRequest[], filter: PullRequestFilter, call: Call): object {
  const { headRefName, baseRefName, orderBy } = filter;
  const matching = passing(all, filter).filter(
    ({ branch, base }) => branch === (headRefName ?? branch) && base === (baseRefName ?? base),
  );
  return page(ordered(matching, orderBy, BY_TIME), filter, call);
}

const issues: Resolver<Repository> = (repository, filter: IssueFilter, call) => {
  call.token.require(repository, 'issues', 'read');
  const { assignee, createdBy, since, states, labels, ...others } = filter.filterBy ?? {};
  const [other] = Object.entries<unknown>(others).find(([, value]) => value) ?? [];
  if (other) throw unmodelled(`the issue filter ${other}`);
  const matching = passing(passing(repository.issues, filter), { states, labels }).filter(
    (issue) =>
      issue.isAssignedTo(assignee ?? undefined) &&
      (!createdBy || issue.author === call.world.findAccount(createdBy)) &&
      (!since || issue.updatedAt >= Date.parse(since)),
  );
  return page(ordered(matching, filter.orderBy, BY_TIME), filter, call);
};

function numbered(description: string, typename?: string): Resolver<Repository> {
  return (repository, { number }: { number: number }, { token }) => {
    const candidate = repository.items.get(number);
    const fits = !typename || candidate?.typename === typename;
    const item = found(
      fits ? candidate : undefined,
      `Could not resolve to ${description} with the number of ${number}.`,
    );
    token.require(repository, item.typename === 'Issue' ? 'issues' : 'pull_requests', 'read');
    return item;
  };
}

/** With no `login` it lists those that `collaborator` has named. */
const collaborators: Resolver<Repository> = (repository, args: Paging & { login?: string | null }, call) => {
  const { login } = args;
  if (!call.token.isInstallation && !repository.canPush(call.account)) {
    throw new Refusal(403, 'Must have push access to view repository collaborators.');
  }
  const candidates = login ? [call.world.account(login)] : [...repository.roles.keys()];
  const users = candidates.filter((account) => account.type === 'User' && repository.holds(account, 'read'));
  return page(users, args, call, (user) => ({ permission: repository.roleOf(user).toUpperCase() }));
};

const RepositoryFields: Fields<Repository> = {
  ...identity,
  ...addressed,
  ...same('name', 'owner', 'isPrivate', 'createdAt', 'parent'),
  nameWithOwner: ({ fullName }) => fullName,
  visibility: ({ visibility }) => visibility.toUpperCase(),
  isArchived: ({ settings }) => settings.archived,
  isFork: ({ parent }) => parent !== null,
  isInOrganization: ({ owner }) => owner.type === 'Organization',
  hasIssuesEnabled: () => true,
  mergeCommitAllowed: ({ settings }) => settings.mergeMethods.includes('merge'),
  squashMergeAllowed: ({ settings }) => settings.mergeMethods.includes('squash'),
  rebaseMergeAllowed: ({ settings }) => settings.mergeMethods.includes('rebase'),
  autoMergeAllowed: ({ settings }) => settings.autoMerge,
  deleteBranchOnMerge: ({ settings }) => settings.deleteBranchOnMerge,
  viewerPermission: (repository, _args, { token }) =>
    token.isInstallation ? null : repository.roleOf(token.account).replace('none', 'read').toUpperCase(),
  collaborators,

  defaultBranchRef: (repository) => refOf(repository, repository.defaultBranch),
  ref: (repository, { qualifiedName }: { qualifiedName: string }) => refOf(repository, qualifiedName),
  object: (repository, { expression, oid }: { expression?: string; oid?: string }, { token }) => {
    token.require(repository, 'contents', 'read');
    return gitObject(repository, expression ?? oid ?? '');
  },
  latestRelease: ({ latestRelease }) => latestRelease,
  mergeQueue: ({ queues, defaultBranch }, { branch }: { branch?: string | null }) =>
    queues.get(branch ?? defaultBranch),

  labels: connection(({ labels }) => [...labels.values()]),
  label: ({ labels }, { name }: { name: string }) => labels.get(name.toLowerCase()),

  issues,
  pullRequests: (repository, filter: PullRequestFilter, call) => {
    call.token.require(repository, 'pull_requests', 'read');
    return pullRequestPage(repository.pullRequests, filter, call);
  },
  issue: numbered('an Issue', 'Issue'),
  pullRequest: numbered('a PullRequest', 'PullRequest'),
  issueOrPullRequest: numbered('an issue or pull request'),
};

const LabelFields: Fields<Label> = { id: ({ id }) => `Label_${id}` };

const ReleaseFields: Fields<Release> = {
  ...addressed,
  id: ({ id }) => `Release_${id}`,
  databaseId: ({ id }) => id,
  name: ({ tag }) => tag,
  tagName: ({ tag }) => tag,
  createdAt: ({ publishedAt }) => publishedAt,
  isPrerelease: ({ prerelease }) => prerelease,
  isDraft: () => false,
};

export const repositoryTypes: Types = {
  Repository: RepositoryFields,
  Label: LabelFields,
  Release: ReleaseFields,
};
