/** All that setup reads before it says what it will do. */
import { createPrivateKey } from 'node:crypto';
import { labelsNeeded } from '@agent-board/core/doctor/checks/repositories';
import { BOT_APP, readAppRecord } from '@agent-board/core/formats/app-record';
import { appLogin, readApp, type App } from '@agent-board/core/github/client/apps';
import type { GitHub } from '@agent-board/core/github/client/client';
import { isFailure, whole } from '@agent-board/core/github/client/failure';
import type { Connection } from '@agent-board/core/github/client/transport';
import { readAccess } from '@agent-board/core/github/repositories/access';
import {
  expandScopes,
  readRepositories,
  readRepositorySetups,
} from '@agent-board/core/github/repositories/repositories';
import { isApp, sameAccount, type Login } from '@agent-board/core/model/account';
import { isExclusion, ownerAndRepo, sameRepository, type Repository } from '@agent-board/core/model/item';
import { Mistake } from '@agent-board/core/model/mistake';
import type { Config } from '@agent-board/core/settings/config';
import { DEFAULT_PATHS, load, POLL_ONLY } from '@agent-board/core/settings/load';
import type { GivenSettings } from '@agent-board/core/settings/settings';
import { readLocalText, type SettingsSource } from '@agent-board/core/settings/sources';
import type { Answers } from '../init/answers.js';
import { readAppState, type AppState } from './app-state.js';
import type { Checkout, Starter } from './checkout.js';
import { readHome, type Home } from './home.js';
import { BOT, READER } from '../init/roles.js';

export const BOT_TOKEN = 'AGENT_BOARD_TOKEN';
export const READ_TOKEN = 'AGENT_BOARD_READ_TOKEN';

export interface Request {
  repository: Repository;
  /** What the flags tell `init`. */
  answers: Partial<Answers>;
  personalToken?: boolean;
  /** An App that exists, with the file that holds a key of its. */
  existingApp?: { clientId: string; keyFile: string };
}

export interface Facts {
  home: Home;
  /** Left out where the settings and the callers are there, and no flag asks for more. */
  starter?: Starter;
  /** As they will be once the starter is written. */
  settings: GivenSettings;
  /** Left out where settings that work leave it to the token. */
  bot?: Login;
  /** What `--bot` gives. */
  askedBot?: Login;
  /** The bot's comes first. With a personal token there are none. */
  apps: AppState[];
  /** The ids of the repositories to install on. None stands for all the owner's. */
  installOn: number[];
  /** Agents work in private repositories that the workflows' own token cannot read. */
  needsReader: boolean;
  missingLabels: { repository: Repository; label: string }[];
  /** The repositories that have the backlog's label already, where it may mean something else. */
  usingBacklogLabel: Repository[];
}

interface Sources {
  github: GitHub;
  connection: Connection;
  checkout: Checkout;
}

export async function readFacts(sources: Sources, request: Request): Promise<Facts> {
  const { github, connection, checkout } = sources;
  const { repository, answers, existingApp } = request;
  const settingsIn = (files: SettingsSource): Promise<GivenSettings> =>
    load({ files, repository, clock: connection.clock }, {}, POLL_ONLY);

  const home = await readHome(github, repository, checkout.environment(answers.environment));
  // Settings that do not load may only lack a file of the starter. Any other fault shows again below.
  const hasSettings = checkout.text(DEFAULT_PATHS.config) !== undefined;
  const earlier = hasSettings ? await settingsIn(checkout.files).catch(() => undefined) : undefined;

  const given = existingApp && (await readGivenApp(connection, home, existingApp));
  const clues = { given, asked: slugOf(answers.bot), named: slugOf(earlier?.config.bot) };
  const botApp = usesToken(home, request) ? undefined : await readAppState(github, home, BOT, clues);
  const bot = botApp ? loginOf(botApp) : tokenOwner(home, request, earlier?.config);

  const needsStarter =
    !earlier ||
    !checkout.hasPoll() ||
    checkout.lacksRunCaller(earlier.config, repository) ||
    Object.keys(answers).length > 0;
  const defaults = { operator: [home.viewer], environment: home.environment?.name };
  const starter = needsStarter
    ? await checkout.starter({ ...defaults, ...answers, repository, bot })
    : undefined;
  const settings = await settingsIn(starter ? checkout.filesWith(starter) : checkout.files);
  const { config } = settings;
  if (botApp) refuseOtherOwners(home, config);

  const followed = await readFollowed(github, config);
  const isBeyondHome = followed.some((one) => one.isPrivate && !sameRepository(one.repository, repository));
  const needsReader =
    isBeyondHome && config.dispatchWorkflow !== undefined && !home.secrets.includes(READ_TOKEN);
  const readerApp = botApp && needsReader ? await readAppState(github, home, READER, { given }) : undefined;
  const apps = [botApp, readerApp].filter((app) => app !== undefined);
  if (given && !apps.some(({ is }) => is === 'given'))
    throw new Mistake(
      `The App ${given.slug} can only read, so it cannot be the bot, and no reader is needed.`,
    );
  if (apps.some(({ is }) => is === 'unregistered')) refuseAnothersAccount(home);

  return {
    home,
    starter,
    settings,
    bot,
    askedBot: answers.bot,
    apps,
    needsReader,
    installOn: botApp ? await readInstallTargets(github, home, config) : [],
    missingLabels: followed.flatMap(({ repository, missing }) =>
      missing.map((label) => ({ repository, label })),
    ),
    usingBacklogLabel: followed.flatMap(({ repository, missing }) =>
      config.backlog && !missing.includes(config.backlog.label) ? repository : [],
    ),
  };
}

/** A fleet that works with a token keeps it, until a flag asks for an App. */
function usesToken({ repository, variables, botSecrets }: Home, request: Request): boolean {
  const { bot } = request.answers;
  const hasApp = variables.has(BOT_APP.clientId);
  if (request.personalToken || (bot && !isApp(bot))) {
    if (!hasApp) return true;
    throw new Mistake(
      `The workflows of ${repository} use an App. To use a token, first run: gh variable delete ${BOT_APP.clientId}`,
    );
  }
  const hasBegunApp = readAppRecord(variables.get(BOT_APP.record))?.clientId !== undefined;
  return botSecrets.includes(BOT_TOKEN) && !(bot || request.existingApp || hasApp || hasBegunApp);
}

function tokenOwner({ viewer }: Home, { answers }: Request, earlier: Config | undefined): Login | undefined {
  if (answers.bot) return answers.bot;
  return !earlier || (earlier.bot && isApp(earlier.bot)) ? viewer : earlier.bot;
}

function slugOf(bot: Login | undefined): string | undefined {
  return bot && isApp(bot) ? bot.toLowerCase().replace(/^app\/|\[bot\]$/g, '') : undefined;
}

function loginOf({ slug }: AppState): Login {
  if (slug) return appLogin(slug);
  throw new Mistake(`${BOT_APP.clientId} is set, but not whose it is. Name that App with --bot 'NAME[bot]'.`);
}

async function readGivenApp(
  connection: Connection,
  { owner }: Home,
  { clientId, keyFile }: NonNullable<Request['existingApp']>,
): Promise<App> {
  const privateKey = await readLocalText(keyFile);
  try {
    createPrivateKey(privateKey);
  } catch {
    throw new Mistake(`${keyFile} holds no private key. Give the .pem file that GitHub made.`);
  }
  const app = await readApp(connection, { clientId, privateKey }).catch((thrown: unknown) => {
    if (!isFailure(thrown, 'refused')) throw thrown;
    throw new Mistake(`${keyFile} is no key of the App with the client id ${clientId}. ${thrown.message}`);
  });
  if (sameAccount(app.owner, owner.login)) return app;
  throw new Mistake(`The App ${app.slug} is not one of ${owner.login}'s.`);
}

function refuseOtherOwners({ owner }: Home, { follow }: Config): void {
  const other = follow.find(
    (scope) => !isExclusion(scope) && !sameAccount(ownerAndRepo(scope).owner, owner.login),
  );
  if (other)
    throw new Mistake(
      `An App serves only ${owner.login}'s repositories, and ${other} is followed. Use --personal-token.`,
    );
}

function refuseAnothersAccount({ owner, viewer }: Home): void {
  if (owner.isOrganization || sameAccount(owner.login, viewer)) return;
  throw new Mistake(
    `Only ${owner.login} can create an App for their account. Ask them to run this, or use --personal-token.`,
  );
}

async function readFollowed(
  github: GitHub,
  config: Config,
): Promise<{ repository: Repository; isPrivate: boolean; missing: string[] }[]> {
  const { repositories, unread } = await expandScopes(github, config.follow);
  if (unread[0]) throw new Mistake(`${unread[0].scope} is followed, but cannot be read: ${unread[0].cause}`);
  const facts = await readRepositories(github, repositories);
  const setups = await readRepositorySetups(github, repositories, (name) => labelsNeeded(config, name));
  return repositories.map((repository) => {
    const read = facts.get(repository);
    if (read && !read.known)
      throw new Mistake(`${repository} is followed, but cannot be read: ${read.cause}`);
    return {
      repository,
      isPrivate: whole(read).isPrivate,
      missing: whole(setups.get(repository)).missingLabels,
    };
  });
}

/** `OWNER/*` covers repositories that are yet to be made, and so must the installation. */
async function readInstallTargets(github: GitHub, home: Home, { follow }: Config): Promise<number[]> {
  const scopes = follow.filter((scope) => !isExclusion(scope) && !sameRepository(scope, home.repository));
  if (scopes.some((scope) => scope.endsWith('/*'))) return [];
  const others = await Promise.all(scopes.map((repository) => readAccess(github, repository)));
  return [home, ...others].flatMap((access) => access?.id ?? []);
}
