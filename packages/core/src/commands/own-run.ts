import type { OwnRun } from './context.js';

/** The workflow run that a runner's variables describe, for an action and for the command in a `run:` step alike. */
export function ownRunOf(variables: NodeJS.ProcessEnv, repositoryUrl: string): OwnRun | undefined {
  const variable = (name: string): string | undefined => variables[name] || undefined;
  const id = Number(variable('GITHUB_RUN_ID'));
  if (!Number.isSafeInteger(id)) return undefined;
  return {
    id,
    number: Number(variable('GITHUB_RUN_NUMBER') ?? 1),
    attempt: Number(variable('GITHUB_RUN_ATTEMPT') ?? 1),
    url: `${repositoryUrl}/actions/runs/${id}`,
    // OWNER/NAME/.github/workflows/FILE@REF. In a reusable workflow it names the caller, as the run's path does.
    workflow: /\/\.github\/workflows\/([^/]+?)@/.exec(variable('GITHUB_WORKFLOW_REF') ?? '')?.[1] ?? '',
    event: variable('GITHUB_EVENT_NAME') ?? '',
  };
}
