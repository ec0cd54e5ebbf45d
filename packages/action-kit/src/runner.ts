import { readFileSync } from 'node:fs';
import { ownRunOf, type OwnRun } from '@agent-board/core/context';
import type { Repository } from '@agent-board/core/model/item';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';

/** What the runner says about the step. A runner that is not GitHub's may leave parts out. */
export interface Runner {
  apiUrl: string;
  serverUrl: string;
  workspace: string;
  repository?: Repository;
  run?: OwnRun;
}

export function readRunner(): Runner {
  const serverUrl = address('GITHUB_SERVER_URL') ?? 'https://github.com';
  const repository = variable('GITHUB_REPOSITORY');
  return {
    apiUrl: address('GITHUB_API_URL') ?? 'https://api.github.com',
    serverUrl,
    workspace: variable('GITHUB_WORKSPACE') ?? process.cwd(),
    repository,
    run: repository ? ownRunOf(process.env, `${serverUrl}/${repository}`) : undefined,
  };
}

/** The event that started the run. Others wrote much of its payload, so parse what you use. */
export function readEvent(): { name?: string; payload: unknown } {
  const path = variable('GITHUB_EVENT_PATH');
  try {
    return {
      name: variable('GITHUB_EVENT_NAME'),
      payload: path ? JSON.parse(readFileSync(path, 'utf8')) : {},
    };
  } catch (thrown) {
    throw new Mistake(
      `The event's payload, which GITHUB_EVENT_PATH names, could not be read: ${messageOf(thrown)}`,
    );
  }
}

function variable(name: string): string | undefined {
  return process.env[name] || undefined;
}

function address(name: string): string | undefined {
  return variable(name)?.replace(/\/$/, '');
}
