import { resolve } from 'node:path';
import { carrierName, folderCarrier, NO_CARRIER } from '@agent-board/core/carrier';
import { systemClock, type Carrier, type Context } from '@agent-board/core/context';
import { connect, type GitHub } from '@agent-board/core/github/client/client';
import { Mistake } from '@agent-board/core/model/mistake';
import type { SettingsSource, SupervisorPaths } from '@agent-board/core/settings/load';
import { defaultBranchSource, workspaceSource } from '@agent-board/core/settings/sources';
import { artifactCarrier } from './artifact-carrier.js';
import {
  booleanInput,
  choiceInput,
  integerInput,
  listInput,
  missingInput,
  secretInput,
  textInput,
} from './inputs.js';
import { log } from './log.js';
import { readRunner, type Runner } from './runner.js';

export interface ContextOptions {
  /** Each shard carries its own files. */
  shard?: { index: number; count: number };
  deadlineSeconds?: number;
}

/**
 * What a command is handed, from the shared inputs: `token`, `dispatch-token`, `apply`, `config-source`, `state-dir`
 * and `max-requests`. An action declares those that it uses. `action` is its short name, such as `poll`.
 */
export function actionContext(action: string, { shard, deadlineSeconds }: ContextOptions = {}): Context {
  const token = secretInput('token') ?? missingInput('token');
  const dispatchToken = secretInput('dispatch-token');
  const runner = readRunner();
  const { github, writer } = connect({
    token,
    apiUrl: runner.apiUrl,
    serverUrl: runner.serverUrl,
    clock: systemClock,
    maxRequests: integerInput('max-requests', { min: 1 }),
    deadlineSeconds,
  });
  const writers = { bot: writer, dispatch: dispatchToken ? writer.as(dispatchToken) : writer };
  return {
    github,
    writers: booleanInput('apply') ? writers : undefined,
    clock: systemClock,
    log,
    settings: settingsSource(github, runner),
    carrier: carrier(github, runner, carrierName(action, shard)),
    repository: runner.repository,
    run: runner.run,
  };
}

/**
 * The inputs that name settings files. A given path must exist and a default one need not, so action.yml gives
 * these no `default`: the runner would pass it as if it were given.
 */
export function settingsPaths(): SupervisorPaths {
  return {
    config: textInput('config'),
    supervisorConfig: textInput('supervisor-config'),
    pools: textInput('pools'),
    usageConfig: textInput('usage-config'),
    fixBounds: listInput('fix-bounds'),
  };
}

function settingsSource(github: GitHub, { repository, workspace }: Runner): SettingsSource {
  if (choiceInput('config-source', ['default-branch', 'workspace']) === 'workspace')
    return workspaceSource(workspace);
  if (repository) return defaultBranchSource(github, repository);
  throw new Mistake(
    'GITHUB_REPOSITORY is not set, so there is no default branch to read settings from. Set it, or set config-source to "workspace".',
  );
}

function carrier(github: GitHub, { repository, run, workspace }: Runner, name: string): Carrier {
  const stateDir = textInput('state-dir');
  if (stateDir) return folderCarrier(resolve(workspace, stateDir, name), log);
  // With no workflow to compare, no artifact could be trusted.
  if (!repository || !run?.workflow) return NO_CARRIER;
  return artifactCarrier(github, { repository, workflow: run.workflow, carrier: name }, log);
}
