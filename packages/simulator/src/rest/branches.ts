import { iso } from '../world/clock.js';
import type { Commit } from '../world/commit.js';
import { found, Refusal } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import { requiredChecks, type Rules } from '../world/rules.js';
import { userJson } from './accounts.js';
import type { RestCall, Routes } from './call.js';

const QUEUE_PARAMETERS = {
  check_response_timeout_minutes: 60,
  grouping_strategy: 'ALLGREEN',
  max_entries_to_build: 5,
  max_entries_to_merge: 5,
  merge_method: 'SQUASH',
  min_entries_to_merge: 1,
  min_entries_to_merge_wait_minutes: 5,
};

export function commitJson({ sha, nodeId, url, message, author, committedAt, parents }: Commit): object {
  const signature = { name: author.login, date: iso(committedAt) };
  return {
    sha,
    node_id: nodeId,
    html_url: url,
    commit: { message, author: signature, committer: signature },
    author: userJson(author),
    parents: parents.map((parent) => ({ sha: parent.sha })),
  };
}

export function namedCommit(call: RestCall, repository: Repository, ref = call.text('ref')): Commit {
  const commit = repository.resolve(ref);
  if (!commit) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return commit;
}

function rulesetJson(rules: Rules, { world, fullName }: Repository): object[] {
  const { approvals, codeOwners, resolveThreads, dismissStale, mergeMethods } = rules;
  const checks = requiredChecks([rules]).map(({ context, app }) => ({
    context,
    integration_id: app === undefined ? undefined : world.app(app).appId,
  }));
  const all = [
    (checks.length > 0 || rules.strict) && {
      type: 'required_status_checks',
      parameters: {
        required_status_checks: checks,
        strict_required_status_checks_policy: rules.strict ?? false,
      },
    },
    [approvals, codeOwners, resolveThreads, dismissStale, mergeMethods].some(
      (each) => each !== undefined,
    ) && {
      type: 'pull_request',
      parameters: {
        required_approving_review_count: approvals ?? 0,
        require_code_owner_review: codeOwners !== undefined,
        required_review_thread_resolution: resolveThreads ?? false,
        dismiss_stale_reviews_on_push: dismissStale ?? false,
        require_last_push_approval: false,
        allowed_merge_methods: mergeMethods ?? ['merge', 'squash', 'rebase'],
      },
    },
    rules.linearHistory && { type: 'required_linear_history' },
    rules.mergeQueue && { type: 'merge_queue', parameters: QUEUE_PARAMETERS },
  ];
  const source = { ruleset_source_type: 'Repository', ruleset_source: fullName, ruleset_id: rules.id };
  return all.flatMap((rule) => (rule ? [{ ...rule, ...source }] : []));
}

function classicRules(repository: Repository, branch: string): Rules[] {
  return repository.rulesFor(branch).filter(({ source }) => source === 'classic');
}

function classicChecksJson(classic: Rules[], { world }: Repository): object {
  const checks = requiredChecks(classic);
  return {
    contexts: checks.map(({ context }) => context),
    checks: checks.map(({ context, app }) => ({
      context,
      app_id: app === undefined ? null : world.app(app).appId,
    })),
  };
}

function enforcementLevel(classic: Rules[]): string {
  if (requiredChecks(classic).length === 0) return 'off';
  return classic.some(({ enforceAdmins }) => enforceAdmins) ? 'everyone' : 'non_admins';
}

function requirePlan(repository: Repository): void {
  if (repository.offersRules) return;
  throw new Refusal(403, 'Upgrade to GitHub Pro or make this repository public to enable this feature.');
}

export const branchRoutes: Routes = {
  'GET /repos/{owner}/{repo}/rules/branches/{branch}': (call) => {
    const repository = call.repository('metadata');
    requirePlan(repository);
    const rulesets = repository.rulesFor(call.text('branch')).filter(({ source }) => source === 'ruleset');
    return call.page(rulesets.flatMap((rules) => rulesetJson(rules, repository)));
  },

  'GET /repos/{owner}/{repo}/branches/{branch}': (call) => {
    const repository = call.repository('contents');
    const name = call.text('branch');
    const classic = classicRules(repository, name);
    const checks = {
      enforcement_level: enforcementLevel(classic),
      ...classicChecksJson(classic, repository),
    };
    return {
      name,
      commit: commitJson(found(repository.branches.get(name), 'Branch not found')),
      protected: repository.rulesFor(name).length > 0,
      protection: { enabled: classic.length > 0, required_status_checks: checks },
    };
  },

  'GET /repos/{owner}/{repo}/branches/{branch}/protection': (call) => {
    const repository = call.repository('administration');
    if (!call.token.isInstallation && !repository.holds(call.account, 'admin'))
      throw new Refusal(404, 'Not Found');
    requirePlan(repository);
    const classic = classicRules(repository, call.text('branch'));
    const { strict = false } = found(classic[0], 'Branch not protected');
    return { required_status_checks: { strict, ...classicChecksJson(classic, repository) } };
  },

  'GET /repos/{owner}/{repo}/commits/{ref}': (call) =>
    commitJson(namedCommit(call, call.repository('contents'))),

  'GET /repos/{owner}/{repo}/git/ref/{ref}': (call) => {
    const { sha } = found(call.repository('contents').resolve(call.text('ref')));
    return { ref: `refs/${call.text('ref')}`, object: { type: 'commit', sha } };
  },
};
