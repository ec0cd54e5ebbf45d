import { json } from '../http/exchange.js';
import { iso } from '../world/clock.js';
import type { Commit } from '../world/commit.js';
import { sameName } from '../world/entity.js';
import { mergeState, updateBranch } from '../world/merging.js';
import { requireFit } from '../world/posting.js';
import type { PullRequest } from '../world/pull-request.js';
import { found, invalid, Refusal } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import { userJson } from './accounts.js';
import { commitJson } from './branches.js';
import type { RestCall, Routes } from './call.js';
import { itemApiUrl } from './comments.js';
import { applyChanges, inState, itemJson, requireTitle, type ItemChanges } from './issues.js';
import { repositoryJson } from './repositories.js';

interface NewPullRequest {
  title?: string;
  body?: string;
  head: string;
  base: string;
  draft?: boolean;
}

const MOST_COMMITS = 250;

function endJson(repository: Repository | null, ref: string, { sha }: Commit): object {
  return {
    ref,
    sha,
    label: `${repository?.owner.login ?? 'unknown'}:${ref}`,
    user: repository && userJson(repository.owner),
    repo: repository && { ...repositoryJson(repository), default_branch: repository.defaultBranch },
  };
}

function pullJson(pullRequest: PullRequest, call: RestCall): object {
  const { mergeRecord, autoMerge, stack, repository, target } = pullRequest;
  return {
    ...itemJson(pullRequest),
    url: itemApiUrl(pullRequest, 'pulls', call),
    draft: pullRequest.draft,
    head: endJson(pullRequest.headRepository, pullRequest.branch, pullRequest.head),
    base: endJson(pullRequest.repository, pullRequest.base, pullRequest.mergeBase),
    merged_at: iso(mergeRecord?.at ?? null),
    merge_commit_sha: mergeRecord?.commit.sha ?? null,
    auto_merge: autoMerge && { enabled_by: userJson(autoMerge.by), merge_method: autoMerge.method },
    stack: stack && {
      base: { ref: target, sha: repository.branch(target).sha },
      size: stack.length,
      position: stack.indexOf(pullRequest) + 1,
    },
    requested_reviewers: pullRequest.reviewRequests.map(({ reviewer }) => userJson(reviewer)),
  };
}

function detailJson(pullRequest: PullRequest, call: RestCall): object {
  const mergeable = pullRequest.readMergeable(call);
  call.gaveInDetail(pullRequest);
  return {
    ...pullJson(pullRequest, call),
    merged: pullRequest.merged,
    merged_by: pullRequest.mergeRecord && userJson(pullRequest.mergeRecord.by),
    mergeable,
    rebaseable: mergeable && pullRequest.rebaseable,
    mergeable_state: mergeable === null ? 'unknown' : mergeState(pullRequest, call.token).toLowerCase(),
    maintainer_can_modify: pullRequest.maintainerCanModify,
    comments: pullRequest.comments.length,
    commits: pullRequest.commits.length,
    changed_files: pullRequest.files.length,
  };
}

/** GitHub ignores a `head` filter that does not name the owner. */
function hasHead({ headRepository, branch }: PullRequest, filter = ''): boolean {
  const [owner = '', name] = filter.split(':');
  return name === undefined || (name === branch && sameName(owner, headRepository?.owner.login ?? ''));
}

function open(call: RestCall): PullRequest {
  const repository = call.repository('pull_requests', 'write', 'none');
  const { title = '', body = '', head, base, draft } = call.body as NewPullRequest;
  const [branch = '', owner = repository.owner.login] = head.split(':').reverse();
  const source = call.world.findRepository(`${owner}/${repository.name}`);
  const tip = source?.branches.get(branch);
  const refuse = (message: string): Error => invalid('PullRequest', 'head', 'custom', message);
  if (!tip) throw invalid('PullRequest', 'head', 'invalid');
  if (!repository.branches.has(base)) throw invalid('PullRequest', 'base', 'invalid');
  if (repository.branch(base).history.includes(tip)) throw refuse(`No commits between ${base} and ${branch}`);
  if (
    repository.pullRequests.some(
      (other) => other.state === 'open' && other.base === base && hasHead(other, `${owner}:${branch}`),
    )
  ) {
    throw refuse(`A pull request already exists for ${owner}:${branch}.`);
  }
  requireTitle(title);
  requireFit('PullRequest', body);
  const fork = source === repository ? false : owner;
  return repository.pullRequest({ author: call.account, title, body, branch, base, draft, fork, head: tip });
}

function stackUp(call: RestCall): object {
  const repository = call.repository('pull_requests', 'write');
  const stack = (call.body as { pull_requests: number[] }).pull_requests.map((number) =>
    found(repository.pullRequests.find((each) => each.number === number)),
  );
  if (
    stack.some((each, index) => each.stack !== null || (index > 0 && each.base !== stack[index - 1]?.branch))
  ) {
    throw invalid('Stack', 'pull_requests', 'invalid');
  }
  repository.stack(...stack);
  return {
    base: { ref: stack[0]?.base },
    open: true,
    pull_requests: stack.map((each) => pullJson(each, call)),
  };
}

function requestReviews(call: RestCall): PullRequest {
  const repository = call.repository('pull_requests', 'write', 'triage');
  const pullRequest = call.pullRequest();
  const { reviewers = [], team_reviewers: teams = [] } = call.body as Record<string, string[] | undefined>;
  const accounts = reviewers.map((login) => call.world.account(login));
  if (accounts.includes(pullRequest.author))
    throw new Refusal(422, 'Review cannot be requested from pull request author.');
  if (
    accounts.some((account) => !repository.holds(account, 'read')) ||
    teams.some((slug) => !repository.owner.teams.has(slug))
  )
    throw new Refusal(422, 'Reviews may only be requested from collaborators.');
  for (const account of accounts) {
    if (!pullRequest.reviewRequests.some(({ reviewer }) => reviewer === account))
      pullRequest.requestReview(account);
  }
  for (const slug of teams) pullRequest.requestedTeams.add(slug);
  return pullRequest;
}

export const pullRoutes: Routes = {
  'POST /repos/{owner}/{repo}/stacks': (call) => json(201, stackUp(call)),

  'GET /repos/{owner}/{repo}/pulls': (call) => {
    const pullRequests = call
      .repository('pull_requests')
      .pullRequests.filter(
        (each) => inState(each, call) && hasHead(each, call.param('head')) && call.passes('base', each.base),
      );
    const usual = call.passes('sort', 'created') ? 'desc' : 'asc';
    return call.page(call.sorted(pullRequests, usual)).map((each) => pullJson(each, call));
  },

  'POST /repos/{owner}/{repo}/pulls': (call) => json(201, detailJson(open(call), call)),

  'GET /repos/{owner}/{repo}/pulls/{pull_number}': (call) => detailJson(call.pullRequest(), call),

  'PATCH /repos/{owner}/{repo}/pulls/{pull_number}': (call) => {
    const repository = call.repository('pull_requests', 'write', 'none');
    const pullRequest = call.pullRequest();
    const { base, ...changes } = call.body as ItemChanges & { base?: string };
    if (base !== undefined && !repository.branches.has(base)) {
      throw invalid('PullRequest', 'base', 'invalid', `Proposed base branch '${base}' was not found`);
    }
    if (base !== undefined && pullRequest.stack) {
      const message = 'Cannot change the base branch because the pull request is part of a stack.';
      throw invalid('PullRequest', 'base', 'invalid', message);
    }
    applyChanges(pullRequest, changes, call);
    if (base !== undefined) pullRequest.retarget(base, call.account);
    return detailJson(pullRequest, call);
  },

  'PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch': (call) => {
    const pullRequest = call.pullRequest();
    updateBranch(
      pullRequest,
      call.token,
      'merge',
      (call.body as { expected_head_sha?: string }).expected_head_sha,
    );
    return json(202, { message: 'Updating pull request branch.', url: pullRequest.url });
  },

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers': (call) =>
    json(201, pullJson(requestReviews(call), call)),

  'GET /repos/{owner}/{repo}/pulls/{pull_number}/files': (call) =>
    call
      .page(Object.entries(call.pullRequest().changes))
      .map(([filename, content]) => ({ filename, status: content === null ? 'removed' : 'modified' })),

  'GET /repos/{owner}/{repo}/pulls/{pull_number}/commits': (call) =>
    call.page(call.pullRequest().commits.slice(0, MOST_COMMITS)).map(commitJson),
};
