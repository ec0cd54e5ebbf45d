import { setTimeout } from 'node:timers/promises';
import { readTeamMembers, readViewer } from './github/client/accounts.js';
import type { GitHub, Writer } from './github/client/client.js';
import { attempt } from './github/client/failure.js';
import { PageIssue } from './github/issues/page-issue.js';
import { Collaborators } from './github/repositories/access.js';
import { readRepositories } from './github/repositories/repositories.js';
import { sameAccount, type Login } from './model/account.js';
import { mayShow, type Visibility } from './model/audience.js';
import { sameRepository, type Repository } from './model/item.js';
import { valueOf, type Known } from './model/known.js';
import type { Log } from './model/log.js';
import { Mistake } from './model/mistake.js';
import type { Clock } from './model/time.js';
import type { Config } from './settings/config.js';
import { itemAt } from './settings/fields.js';
import { complete, load, type SettingsOptions, type SettingsPart } from './settings/load.js';
import type { Settings } from './settings/settings.js';
import type { SettingsSource } from './settings/sources.js';
import { namedTeams, type Teams } from './settings/teams.js';

/** What an action or the terminal hands to a command. */
export interface Host {
  github: GitHub;
  /** Absent in a preview. */
  writers?: Writers;
  clock: Clock;
  log: Log;
  files: SettingsSource;
  carrier: Carrier;
  /** The calling repository. A terminal may have none. */
  repository?: Repository;
  /** The workflow run that this step is part of. A terminal has none. */
  run?: OwnRun;
}

/** What a step works with, once its settings are loaded. */
export interface Context<S extends Settings = Settings> extends Host {
  settings: S;
  /** Who can read this step's log, summary and report. */
  audience: Audience;
  collaborators: Collaborators;
  /** Absent where `page` is not set. */
  page?: PageIssue;
}

/** The context of a step that is no preview. */
export type Applying<C extends Context = Context> = C & { writers: Writers };

export function applies<C extends Context>(context: C): context is Applying<C> {
  return context.writers !== undefined;
}

export interface Writers {
  /** Writes as the bot. */
  bot: Writer;
  /** Starts runs. */
  dispatch: Writer;
  /** Calls an agent by mention. It is a person's, as agents answer no App. */
  mention?: Writer;
}

/** Loads a step's settings and finds out who is who. The settings' warnings go to the host's log. */
export async function contextOf<Added>(
  host: Host,
  options: SettingsOptions,
  part: SettingsPart<Added>,
): Promise<Context<Settings & Added>> {
  const { github, log, repository, run, writers } = host;
  const given = await load(host, options, part);
  for (const warning of given.warnings) log.warn(warning);
  const bot = await botOf(host, given.config.bot);
  const teams = await readTeams(github, given.config);
  const { mentionToken } = options;
  return {
    ...host,
    writers: writers && {
      ...writers,
      mention: mentionToken === undefined ? undefined : writers.bot.as(mentionToken),
    },
    settings: complete(given, options, { bot, repository, teams, applies: writers !== undefined }),
    audience: new Audience(github, run && repository),
    collaborators: new Collaborators(github),
    page: given.config.page && new PageIssue(github, itemAt(given.config.page)),
  };
}

/** One request a team, and none where the settings name none. */
export async function readTeams(github: GitHub, config: Config): Promise<Teams> {
  const teams: Teams = {};
  for (const team of namedTeams(config)) {
    teams[team.toLowerCase()] = await attempt(() => readTeamMembers(github, team));
  }
  return teams;
}

/** Only the bot's markers and log entries are read back, so no cap would hold a pass that wrote as anyone else. */
async function botOf({ github, writers }: Host, named: Login | undefined): Promise<Login> {
  if (named && !writers) return named;
  const viewer = await readViewer(github);
  if (!named || sameAccount(named, viewer)) return named ?? viewer;
  throw new Mistake(
    `The token is ${viewer}'s, but the bot is ${named}. Give the bot's token, or correct "bot". Nothing was written.`,
  );
}

/** The readers of a repository. With no repository it is the person at a terminal, who may see all that the token can. */
export class Audience {
  private visibility: Promise<Visibility> | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository | undefined,
  ) {}

  /** It costs one request in all, and only once something private of another repository is asked about. */
  async maySee(source: { isPrivate: boolean; repository?: Repository }): Promise<boolean> {
    const { github, repository } = this;
    if (!repository || mayShow(source, undefined) || sameRepository(source.repository, repository))
      return true;
    this.visibility ??= github.meter.overdrawing(async () =>
      valueOf((await readRepositories(github, [repository])).get(repository)),
    );
    return mayShow(source, await this.visibility);
  }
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
