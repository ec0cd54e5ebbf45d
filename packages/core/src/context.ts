import { setTimeout } from 'node:timers/promises';
import type { GitHub, Writer } from './github/client/client.js';
import type { Repository } from './model/item.js';
import type { Known } from './model/known.js';
import type { Log } from './model/log.js';
import type { Clock } from './model/time.js';
import type { SettingsSource } from './settings/load.js';

/** What every command is handed, by an action or by the terminal. */
export interface Context {
  github: GitHub;
  /** Absent in a preview. */
  writers?: Writers;
  clock: Clock;
  log: Log;
  settings: SettingsSource;
  carrier: Carrier;
  /** The calling repository. A terminal may have none. */
  repository?: Repository;
  /** The workflow run that this step is part of. A terminal has none. */
  run?: OwnRun;
}

export interface Writers {
  /** Writes as the bot. */
  bot: Writer;
  /** Starts runs. */
  dispatch: Writer;
}

export interface OwnRun {
  id: number;
  number: number;
  attempt: number;
  url: string;
  /** The calling workflow's file name, such as `poll.yml`. */
  workflow: string;
  event: string;
}

/** Files by name, as text. */
export type CarriedFiles = Record<string, string>;

/** Carries small files from one run to the next. Losing them may cost requests, never money or progress. */
export interface Carrier {
  /** The last run's files: none if there surely was no such run, unknown if the lookup failed. */
  load(): Promise<Known<CarriedFiles>>;
  save(files: CarriedFiles): Promise<void>;
}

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

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds) => setTimeout(milliseconds),
};
