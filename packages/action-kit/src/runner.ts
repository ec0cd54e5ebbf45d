import { readFileSync } from 'node:fs';
import type { OwnRun } from '@agent-board/core/commands/context';
import type { Repository } from '@agent-board/core/model/item';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';

/** What the runner says about the step. A runner that is not GitHub's may leave parts out. */
export interface Runner {
  apiUrl: string;
  serverUrl: string;
  workspace: string;
  repository?: Repository;
  run?: OwnRun;
  /** The event that started the run, such as `schedule`. */
  event?: string;
}

export function readRunner(): Runner {
  const serverUrl = address('GITHUB_SERVER_URL') ?? 'https://github.com';
  const repository = variable('GITHUB_REPOSITORY');
  return {
    apiUrl: address('GITHUB_API_URL') ?? 'https://api.github.com',
    serverUrl,
    workspace: variable('GITHUB_WORKSPACE') ?? process.cwd(),
    repository,
    run: repository ? ownRun(`${serverUrl}/${repository}`) : undefined,
    event: variable('GITHUB_EVENT_NAME'),
  };
}

/** The payload of the event that started the run. Others wrote much of it, so parse what you use. */
export function readEventPayload(): unknown {
  const path = variable('GITHUB_EVENT_PATH');
  try {
    return path ? JSON.parse(readFileSync(path, 'utf8')) : {};
  } catch (thrown) {
    throw new Mistake(
      `The event's payload, which GITHUB_EVENT_PATH names, could not be read: ${messageOf(thrown)}`,
    );
  }
}

function ownRun(repositoryUrl: string): OwnRun | undefined {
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

function variable(name: string): string | undefined {
  return process.env[name] || undefined;
}

function address(name: string): string | undefined {
  return variable(name)?.replace(/\/$/, '');
}
