import { Refusal } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import { requiredChecks, type Analysis, type Rules } from '../world/rules.js';
import type { Routes } from './call.js';

const QUEUE_PARAMETERS = {
  check_response_timeout_minutes: 60,
  grouping_strategy: 'ALLGREEN',
  max_entries_to_build: 5,
  max_entries_to_merge: 5,
  merge_method: 'SQUASH',
  min_entries_to_merge: 1,
  min_entries_to_merge_wait_minutes: 5,
};

const ANALYSIS_PARAMETERS: Record<Analysis, object> = {
  code_scanning: {
    code_scanning_tools: [
      { tool: 'CodeQL', alerts_threshold: 'errors', security_alerts_threshold: 'high_or_higher' },
    ],
  },
  code_quality: { severity: 'errors' },
  code_coverage: { minimum_coverage: 80 },
};

function rulesetJson(rules: Rules, { world, fullName, id }: Repository): object[] {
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
    rules.signatures && { type: 'required_signatures' },
    rules.restrictUpdates && { type: 'update' },
    ...(rules.analyses ?? []).map((type) => ({ type, parameters: ANALYSIS_PARAMETERS[type] })),
    rules.deployments && {
      type: 'required_deployments',
      parameters: { required_deployment_environments: rules.deployments },
    },
    rules.workflows && {
      type: 'workflows',
      parameters: {
        workflows: rules.workflows.map((file) => ({ path: `.github/workflows/${file}`, repository_id: id })),
      },
    },
    rules.mergeQueue && { type: 'merge_queue', parameters: QUEUE_PARAMETERS },
  ];
  const source = { ruleset_source_type: 'Repository', ruleset_source: fullName, ruleset_id: rules.id };
  return all.flatMap((rule) => (rule ? [{ ...rule, ...source }] : []));
}

export function requirePlan(repository: Repository): void {
  if (repository.offersRules) return;
  throw new Refusal(403, 'Upgrade to GitHub Pro or make this repository public to enable this feature.');
}

export const rulesetRoutes: Routes = {
  'GET /repos/{owner}/{repo}/rules/branches/{branch}': (call) => {
    const repository = call.repository('metadata');
    requirePlan(repository);
    const rulesets = repository.rulesFor(call.text('branch')).filter(({ source }) => source === 'ruleset');
    return call.page(rulesets.flatMap((rules) => rulesetJson(rules, repository)));
  },
};
