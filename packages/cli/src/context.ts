import { resolve } from 'node:path';
import { carrierName, folderCarrier, NO_CARRIER } from '@agent-board/core/carrier';
import { ownRunOf, systemClock, type Context } from '@agent-board/core/context';
import { connect, type GitHub } from '@agent-board/core/github/client/client';
import type { Repository } from '@agent-board/core/model/item';
import { Mistake } from '@agent-board/core/model/mistake';
import type { SettingsSource } from '@agent-board/core/settings/load';
import { defaultBranchSource, workspaceSource } from '@agent-board/core/settings/sources';
import { plural } from '@agent-board/core/text/line';
import { addresses, findRepository, findToken, secret } from './environment.js';
import type { SharedFlags } from './flags.js';
import { log, withProgress } from './terminal.js';

export interface ContextOptions {
  /** Each shard carries its own files. */
  shard?: { index: number; count: number };
  deadlineSeconds?: number;
}

/** What a command is handed, from the shared flags. `step` names its subfolder of `--state-dir`, such as `poll`. */
export function terminalContext(step: string, flags: SharedFlags, options: ContextOptions = {}): Context {
  const { shard, deadlineSeconds } = options;
  const { maxRequests, stateDir, repository = findRepository() } = flags;
  const token = findToken();
  const dispatchToken = secret('DISPATCH_TOKEN');
  const { github, writer } = connect({
    token,
    ...addresses(),
    clock: systemClock,
    maxRequests,
    deadlineSeconds,
  });
  const writers = { bot: writer, dispatch: dispatchToken ? writer.as(dispatchToken) : writer };
  return {
    github,
    writers: flags.apply ? writers : undefined,
    clock: systemClock,
    log,
    settings: settingsSource(github, flags, repository),
    carrier: stateDir ? folderCarrier(resolve(stateDir, carrierName(step, shard)), log) : NO_CARRIER,
    repository,
    run: repository ? ownRunOf(process.env, `${github.serverUrl}/${repository}`) : undefined,
  };
}

/** For a command that reads only settings. With local ones, it needs no token. */
export function settingsContext(
  flags: SharedFlags,
): Pick<Context, 'settings' | 'repository' | 'clock' | 'log'> {
  if (flags.configSource === 'default-branch') return terminalContext('settings', flags);
  const { repository = findRepository() } = flags;
  return { settings: workspaceSource(process.cwd()), repository, clock: systemClock, log };
}

/** Counts the requests of `work` on a terminal, after a word such as "Polling". */
export function showingRequests<T>(doing: string, { github }: Context, work: () => Promise<T>): Promise<T> {
  return withProgress(() => `${doing}: ${plural(github.meter.cost.requests, 'request')}`, work);
}

function settingsSource(
  github: GitHub,
  flags: SharedFlags,
  repository: Repository | undefined,
): SettingsSource {
  if (flags.configSource !== 'default-branch') return workspaceSource(process.cwd());
  if (repository) return defaultBranchSource(github, repository);
  throw new Mistake('--config-source default-branch needs --repository OWNER/NAME.');
}
