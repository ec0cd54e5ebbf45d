import type { Call } from '../http/call.js';
import { arrivalOf, NO_SHA } from '../world/activity.js';
import { passes, split, type Check, type Outcome, type Suite } from '../world/check.js';
import type { Commit, Status } from '../world/commit.js';
import { PullRequest } from '../world/pull-request.js';
import { found, unmodelled } from '../world/refusal.js';
import { requiredChecks } from '../world/rules.js';
import type { Run } from '../world/run.js';
import type { Permission } from '../world/token.js';
import type { Workflow } from '../world/workflow.js';
import {
  addressed,
  connection,
  identity,
  page,
  same,
  type Fields,
  type Paging,
  type Types,
} from './fields.js';

interface Rollup {
  commit: Commit;
}

interface PullRequestArguments {
  pullRequestId?: string;
  pullRequestNumber?: number;
}

interface CheckFilter {
  checkName?: string;
  checkType?: 'ALL' | 'LATEST';
  status?: string;
  conclusions?: string[];
  appId?: number;
}

const progress: Fields<{ outcome: Outcome }> = {
  status: ({ outcome }) => split(outcome).status.toUpperCase(),
  conclusion: ({ outcome }) => split(outcome).conclusion?.toUpperCase(),
};

/** Null where nothing has reported, even if a run is queued. */
export function rollupOf(commit: Commit): Rollup | null {
  return commit.checks.length + commit.statuses.size > 0 ? { commit } : null;
}

function rollupState({ checks, statuses }: Commit): string {
  const states = [...statuses.values()].map(({ state }) => state);
  const failed = checks.some(({ status, outcome }) => status === 'completed' && !passes(outcome));
  if (failed || states.includes('failure')) return 'FAILURE';
  if (states.includes('error')) return 'ERROR';
  return states.includes('pending') || checks.some(({ status }) => status !== 'completed')
    ? 'PENDING'
    : 'SUCCESS';
}

/** Each entry that the token may not read is null, with an error of its own. */
function guarded(
  entries: readonly object[],
  { repository }: Commit,
  permission: Permission,
  { token, world }: Call,
): object[] {
  if (!token.allows(repository, permission, 'read')) return entries.map(() => token.forbidden());
  return world.quirks.checksNewestFirst ? entries.toReversed() : [...entries];
}

function isRequired(
  name: string,
  commit: Commit,
  { pullRequestId, pullRequestNumber }: PullRequestArguments,
): boolean {
  const { repository, world } = commit;
  const item = pullRequestId ? world.nodes.get(pullRequestId) : repository.items.get(pullRequestNumber ?? 0);
  const { rules } = found(
    item instanceof PullRequest ? item : undefined,
    'A pull request ID or pull request number is required.',
  );
  return requiredChecks(rules).some(({ context }) => context === name);
}

const CommitFields: Fields<Commit> = {
  statusCheckRollup: rollupOf,
  checkSuites: (commit, args: Paging & { filterBy?: CheckFilter | null }, call) => {
    const { appId, checkName } = args.filterBy ?? {};
    const suites = commit.suites.filter(
      ({ app, checks }) =>
        app.appId === (appId ?? app.appId) && (!checkName || checks.some(({ name }) => name === checkName)),
    );
    return page(guarded(suites, commit, 'checks', call), args, call);
  },
  status: (commit, _args, call) => {
    const contexts = guarded([...commit.statuses.values()], commit, 'statuses', call);
    return contexts.length > 0 ? { contexts } : null;
  },
};

const StatusCheckRollup: Fields<Rollup> = {
  id: ({ commit }) => `StatusCheckRollup_${commit.id}`,
  state: ({ commit }) => rollupState(commit),
  contexts: ({ commit }, paging: Paging, call) => {
    const checks = guarded(commit.checks, commit, 'checks', call);
    const statuses = guarded([...commit.statuses.values()], commit, 'statuses', call);
    return {
      ...page([...checks, ...statuses], paging, call),
      checkRunCount: checks.length,
      statusContextCount: statuses.length,
    };
  },
};

const StatusContext: Fields<Status> = {
  id: ({ id }) => `StatusContext_${id}`,
  state: ({ state }) => state.toUpperCase(),
  targetUrl: ({ url }) => url,
  updatedAt: ({ createdAt }) => createdAt,
  isRequired: ({ context, commit }, args: PullRequestArguments) => isRequired(context, commit, args),
};

const CheckRun: Fields<Check> = {
  ...identity,
  ...addressed,
  ...progress,
  ...same('name', 'startedAt', 'completedAt', 'repository', 'detailsUrl'),
  permalink: ({ url }) => url,
  title: ({ details }) => details.title,
  summary: ({ details }) => details.summary,
  text: ({ details }) => details.text,
  checkSuite: ({ suite }) => suite,
  isRequired: ({ name, suite }, args: PullRequestArguments) => isRequired(name, suite.commit, args),
  steps: connection(({ steps, startedAt, completedAt }) =>
    steps.map((step, index) => ({ ...step, number: index + 1, startedAt, completedAt })),
  ),
  annotations: connection(({ annotations, repository, suite }) =>
    annotations.map(({ level, line, endLine, ...annotation }) => ({
      ...annotation,
      annotationLevel: level.toUpperCase(),
      location: { start: { line }, end: { line: endLine } },
      blobUrl: `${repository.url}/blob/${suite.commit.sha}/${annotation.path}`,
    })),
  ),
};

const CheckSuite: Fields<Suite> = {
  ...identity,
  ...progress,
  ...same('commit', 'createdAt', 'repository'),
  app: ({ app }, _args, { token }) => {
    if (app.isPrivate && token.isInstallation && token.account !== app) throw token.forbidden();
    return app;
  },
  url: ({ commit, id }) => `${commit.url}/checks?check_suite_id=${id}`,
  updatedAt: ({ run, createdAt }) => run?.updatedAt ?? createdAt,
  push: ({ commit }) => {
    const push = arrivalOf(commit);
    return push && { previousSha: push.before?.sha ?? NO_SHA, nextSha: commit.sha, pusher: push.actor };
  },
  workflowRun: ({ run, repository }, _args, { token }) => {
    if (run) token.require(repository, 'actions', 'read');
    return run;
  },
  checkRuns: (suite, args: Paging & { filterBy?: CheckFilter | null }, call) => {
    const { checkName, checkType, status, conclusions, ...others } = args.filterBy ?? {};
    for (const other of Object.keys(others)) throw unmodelled(`the check run filter ${other}`);
    const checks = (checkType === 'ALL' ? suite.checks : suite.latest).filter(
      (check) =>
        check.name === (checkName ?? check.name) &&
        (!status || check.status === status.toLowerCase()) &&
        (conclusions?.includes(check.outcome.toUpperCase()) ?? true),
    );
    return page(checks, args, call);
  },
};

const WorkflowRun: Fields<Run> = {
  ...identity,
  ...addressed,
  ...same('event', 'workflow', 'createdAt', 'updatedAt'),
  displayTitle: ({ title }) => title,
  runNumber: ({ number }) => number,
  runAttempt: ({ attempt }) => attempt,
  checkSuite: ({ suite }) => suite,
  file: ({ workflow, repository }) =>
    workflow.isDynamic ? null : { path: workflow.path, repositoryName: repository.fullName },
};

const WorkflowFields: Fields<Workflow> = {
  ...identity,
  ...addressed,
  ...same('name', 'createdAt'),
  state: ({ state }) => state.toUpperCase(),
};

export const checkTypes: Types = {
  Commit: CommitFields,
  StatusCheckRollup,
  StatusContext,
  CheckRun,
  CheckStep: progress,
  CheckSuite,
  WorkflowRun,
  Workflow: WorkflowFields,
};
