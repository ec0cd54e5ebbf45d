import { json } from '../http/exchange.js';
import { found, Refusal, unmodelled } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import { requiredChecks, type Analysis, type RuleOptions, type Rules } from '../world/rules.js';
import type { RestCall, Routes } from './call.js';

interface NewRule {
  type: string;
  parameters?: {
    required_status_checks?: { context: string }[];
    strict_required_status_checks_policy?: boolean;
  };
}

interface NewRuleset {
  name: string;
  enforcement: string;
  conditions?: { ref_name?: { include?: string[] } };
  bypass_actors?: { actor_type: string; actor_id?: number }[];
  rules?: NewRule[];
}

const ADMIN_ROLE_ID = 5;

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
    ...(rules.unmet ?? []).map((type) => ({ type })),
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

function ruleOptions({ type, parameters }: NewRule): RuleOptions & Pick<Rules, 'mergeQueue'> {
  if (type === 'required_signatures') return { signatures: true };
  if (type === 'code_scanning') return { analyses: [type] };
  if (type === 'merge_queue') return { mergeQueue: true };
  if (type !== 'required_status_checks') throw unmodelled(`making a ${type} rule`);
  return {
    requiredChecks: parameters?.required_status_checks,
    strict: parameters?.strict_required_status_checks_policy,
  };
}

function createRuleset(call: RestCall): Rules {
  const repository = call.repository('administration', 'write', 'admin');
  requirePlan(repository);
  const { name, enforcement, conditions, bypass_actors: actors = [], rules = [] } = call.body as NewRuleset;
  const [ref, ...otherRefs] = conditions?.ref_name?.include ?? [];
  if (enforcement !== 'active' || !ref?.startsWith('refs/heads/') || otherRefs.length > 0) {
    throw unmodelled('a ruleset that is not active on one branch');
  }
  if (actors.some((actor) => actor.actor_type !== 'RepositoryRole' || actor.actor_id !== ADMIN_ROLE_ID)) {
    throw unmodelled('a bypass for others than admins');
  }
  const admins = [repository.owner, ...repository.roles.keys()].filter((each) =>
    repository.holds(each, 'admin'),
  );
  const bypass = actors.length > 0 ? admins.map(({ login }) => login) : [];
  const options = rules.map(ruleOptions).reduce((all, each) => ({ ...all, ...each }), {});
  return repository.addRules({
    ...options,
    source: 'ruleset',
    name,
    branch: ref.slice('refs/heads/'.length),
    bypass,
  });
}

function summaryJson({ id, name = `Ruleset ${id}` }: Rules): object {
  return { id, name, target: 'branch', source_type: 'Repository', enforcement: 'active' };
}

function rulesetsOf(repository: Repository): Rules[] {
  requirePlan(repository);
  return repository.rules.filter(({ source }) => source === 'ruleset');
}

export const rulesetRoutes: Routes = {
  'GET /repos/{owner}/{repo}/rulesets': (call) =>
    call.page(rulesetsOf(call.repository('metadata'))).map(summaryJson),

  'POST /repos/{owner}/{repo}/rulesets': (call) => json(201, summaryJson(createRuleset(call))),

  'DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}': (call) => {
    const repository = call.repository('administration', 'write', 'admin');
    repository.removeRules(found(rulesetsOf(repository).find(({ id }) => call.passes('ruleset_id', id))));
  },

  'GET /repos/{owner}/{repo}/rules/branches/{branch}': (call) => {
    const repository = call.repository('metadata');
    requirePlan(repository);
    const rulesets = repository.rulesFor(call.text('branch')).filter(({ source }) => source === 'ruleset');
    return call.page(rulesets.flatMap((rules) => rulesetJson(rules, repository)));
  },
};
