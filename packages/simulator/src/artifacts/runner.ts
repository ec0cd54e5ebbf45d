import type { Run } from '../world/run.js';
import type { Blob } from './storage.js';

export type JobEnvironment = Record<string, string>;

/** What the results service knows of the jobs that are running. */
export class RunningJobs {
  readonly runsByToken = new Map<string, Run>();
  /** Uploads that are begun and not yet finalized, by run id and name. */
  readonly uploads = new Map<string, { blob: Blob; expiresAt: string | undefined }>();
}

export function runnerEnvironment(run: Run, job: string, apiUrl: string): JobEnvironment {
  const { world, repository, workflow, pullRequest } = run;
  const onPullRequest = run.event === 'pull_request' && pullRequest;
  const branch = run.event === 'pull_request_target' ? repository.defaultBranch : run.branch;
  const ref = onPullRequest ? `refs/pull/${pullRequest.number}/merge` : `refs/heads/${branch}`;
  const token = runtimeToken(run, job);
  world.part(RunningJobs).runsByToken.set(token, run);
  return {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: apiUrl,
    GITHUB_GRAPHQL_URL: `${apiUrl}/graphql`,
    GITHUB_SERVER_URL: world.serverUrl,
    GITHUB_REPOSITORY: repository.fullName,
    GITHUB_REPOSITORY_ID: String(repository.id),
    GITHUB_REPOSITORY_OWNER: repository.owner.login,
    GITHUB_ACTOR: run.actor.login,
    GITHUB_TRIGGERING_ACTOR: run.actor.login,
    GITHUB_EVENT_NAME: run.event,
    GITHUB_SHA: run.commit.sha,
    GITHUB_REF: ref,
    GITHUB_REF_NAME: ref.replace(/^refs\/\w+\//, ''),
    GITHUB_WORKFLOW: workflow.name,
    GITHUB_WORKFLOW_REF: `${repository.fullName}/${workflow.path}@${ref}`,
    GITHUB_JOB: job,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_NUMBER: String(run.number),
    GITHUB_RUN_ATTEMPT: String(run.attempt),
    ACTIONS_RESULTS_URL: `${apiUrl}/`,
    ACTIONS_RUNTIME_TOKEN: token,
  };
}

/** An unsigned JWT. The artifact client reads the ids of its run and job from the scope. */
function runtimeToken(run: Run, job: string): string {
  const parts = [{ alg: 'none' }, { scp: `Actions.Results:${run.id}:${encodeURIComponent(job)}` }];
  return `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.`;
}
