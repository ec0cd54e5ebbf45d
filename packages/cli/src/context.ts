import { createHost, type HostOptions } from '@agent-board/core/commands/host';
import { ownRunOf, systemClock, type Host } from '@agent-board/core/context';
import type { Repository } from '@agent-board/core/model/item';
import { Mistake } from '@agent-board/core/model/mistake';
import { workspaceSource } from '@agent-board/core/settings/sources';
import { plural } from '@agent-board/core/text/line';
import { addresses, findRepository, findToken, secret } from './environment.js';
import { log, withProgress } from './terminal.js';

type HostFlags = HostOptions & { repository?: Repository };

/** What the terminal hands to a command. `step` names its subfolder of `--state-dir`, such as `poll`. */
export function terminalContext(step: string, flags: HostFlags): Host {
  const { configSource, repository = findRepository() } = flags;
  const { apiUrl, serverUrl } = addresses();
  return createHost(step, flags, {
    token: findToken(),
    dispatchToken: secret('DISPATCH_TOKEN'),
    apiUrl,
    serverUrl,
    workspace: process.cwd(),
    settingsRepository: configSource === 'default-branch' ? (repository ?? noRepository()) : undefined,
    log,
    repository,
    run: repository ? ownRunOf(process.env, `${serverUrl}/${repository}`) : undefined,
  });
}

/** For a command that reads only settings. With local ones, it needs no token. */
export function settingsContext(flags: HostFlags): Pick<Host, 'files' | 'repository' | 'clock' | 'log'> {
  if (flags.configSource === 'default-branch') return terminalContext('settings', flags);
  const { repository = findRepository() } = flags;
  return { files: workspaceSource(process.cwd()), repository, clock: systemClock, log };
}

/** Counts the requests of `work` on a terminal, after a word such as "Polling". */
export function showingRequests<T>(doing: string, { github }: Host, work: () => Promise<T>): Promise<T> {
  return withProgress(() => `${doing}: ${plural(github.meter.cost.requests, 'request')}`, work);
}

function noRepository(): never {
  throw new Mistake('--config-source default-branch needs --repository OWNER/NAME.');
}
