/** Builds what a command is handed, in the same way for an action and for the terminal. */
import { resolve } from 'node:path';
import { carrierName, folderCarrier, NO_CARRIER } from '../carrier.js';
import { systemClock, type Host } from '../context.js';
import type { Options } from '../formats/options.js';
import { connect } from '../github/client/client.js';
import type { Shard } from '../poll/schedule.js';
import { defaultBranchSource, workspaceSource } from '../settings/sources.js';
import { APPLY, CONFIG_SOURCE, MAX_REQUESTS, STATE_DIR } from './options.js';

export const HOST = { ...APPLY, ...CONFIG_SOURCE, ...STATE_DIR, ...MAX_REQUESTS };

export interface HostOptions extends Options<typeof HOST> {
  /** Each shard carries its own files. */
  shard?: Shard;
  deadlineSeconds?: number;
}

/** Where a step runs, and with which tokens. */
export interface Environment extends Pick<Host, 'log' | 'repository' | 'run'> {
  token: string;
  dispatchToken?: string;
  apiUrl: string;
  serverUrl: string;
  /** The folder that relative paths start from. */
  workspace: string;
  /** The repository whose default branch has the settings. Left out, they are in the workspace. */
  settingsRepository?: string;
}

/** `step` names the subfolder of the state's folder, such as `poll`. */
export function createHost(step: string, options: HostOptions, environment: Environment): Host {
  const { apply, stateDir, maxRequests, shard, deadlineSeconds } = options;
  const { token, dispatchToken, apiUrl, serverUrl, workspace, settingsRepository, log, repository, run } =
    environment;
  const clock = systemClock;
  const { github, writer } = connect({ token, apiUrl, serverUrl, clock, maxRequests, deadlineSeconds });
  return {
    github,
    writers: apply ? { bot: writer, dispatch: dispatchToken ? writer.as(dispatchToken) : writer } : undefined,
    clock,
    log,
    files: settingsRepository ? defaultBranchSource(github, settingsRepository) : workspaceSource(workspace),
    carrier: stateDir
      ? folderCarrier(resolve(workspace, stateDir, carrierName(step, shard)), log)
      : NO_CARRIER,
    repository,
    run,
  };
}
