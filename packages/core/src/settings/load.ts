/** Finds a step's settings files, reads them in one go, and checks them against each other. */
import type { Repository } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import type { Instant } from '../model/time.js';
import type { ConfigInputs } from './config.js';
import { jsonFile, keyName, tomlFile, type SettingsFile } from './file.js';
import { parseFile } from './parse.js';
import { readPollSettings, type PollFiles } from './read-config.js';
import { readSupervisorSetup } from './read-supervisor.js';
import type { PollSettings, SupervisorSetup } from './settings.js';
import { passSchema, sessionSchema, type PassSettings, type SessionSettings } from './side-files.js';

export const SETTINGS_FOLDER = '.github/agent-board';

export const DEFAULT_PATHS = {
  config: `${SETTINGS_FOLDER}/agent-board.json`,
  supervisorConfig: `${SETTINGS_FOLDER}/supervisor.json`,
  pools: `${SETTINGS_FOLDER}/pools.json`,
};

export function pollPaths({ config, pools, fixBounds = [] }: PollPaths): string[] {
  return [config ?? DEFAULT_PATHS.config, pools ?? DEFAULT_PATHS.pools, ...fixBounds];
}

export function supervisorPaths(given: SupervisorPaths): string[] {
  const { supervisorConfig = DEFAULT_PATHS.supervisorConfig, usageConfig } = given;
  return [...pollPaths(given), supervisorConfig, ...(usageConfig ? [usageConfig] : [])];
}


export interface SettingsSource {
  /** Each path's bytes, or null where it is surely absent. Throws if one cannot be read. */
  read(paths: string[]): Promise<Map<string, Uint8Array | null>>;
}

/** A path that is given must exist. One that is left out is its default, which may be absent. */
export interface PollPaths {
  config?: string;
  pools?: string;
  fixBounds?: string[];
}

export interface SupervisorPaths extends PollPaths {
  supervisorConfig?: string;
  usageConfig?: string;
}

export async function loadPollSettings(
  source: SettingsSource,
  options: PollPaths & { inputs?: ConfigInputs; repository?: Repository },
  now: Instant,
): Promise<PollSettings> {
  const shelf = await readShelf(source, pollPaths(options));
  return readPollSettings(pollFiles(shelf, options), options, now);
}

export async function loadSupervisorSettings(
  source: SettingsSource,
  options: SupervisorPaths & { repository?: Repository },
  now: Instant,
): Promise<SupervisorSetup> {
  const { supervisorConfig, usageConfig } = options;
  const shelf = await readShelf(source, supervisorPaths(options));
  const files = {
    ...pollFiles(shelf, options),
    supervisor:
      shelf.json(supervisorConfig, DEFAULT_PATHS.supervisorConfig) ?? absent(DEFAULT_PATHS.supervisorConfig),
    usage: usageConfig ? jsonFile(usageConfig, shelf.bytes(usageConfig)) : undefined,
  };
  return readSupervisorSetup(files, options.repository, now);
}

/** Refuses a session that is not enabled. */
export async function loadSession(source: SettingsSource, path: string): Promise<SessionSettings> {
  const file = await loadJson(source, path);
  const session = parseFile(file, sessionSchema);
  if (!session.enabled) throw new Mistake(`${file.locate(['enabled'])}: is false, so no session starts`);
  return session;
}

export async function loadPassSettings(source: SettingsSource, path: string): Promise<PassSettings> {
  return parseFile(await loadJson(source, path), passSchema);
}

/** The files of one read. */
interface Shelf {
  /** Of a path that must exist. */
  bytes(path: string): Uint8Array;
  /** The given path, or else the default if it exists. */
  json(given: string | undefined, fallback: string): SettingsFile | undefined;
}

async function readShelf(source: SettingsSource, paths: string[]): Promise<Shelf> {
  const contents = await source.read([...new Set(paths)]);
  const bytes = (path: string): Uint8Array => {
    const content = contents.get(path);
    if (content === undefined) throw new Error(`${path} was not read`);
    if (content === null) throw new Mistake(`${path}: there is no such file`);
    return content;
  };
  return {
    bytes,
    json(given, fallback) {
      if (given === undefined && contents.get(fallback) === null) return undefined;
      const path = given ?? fallback;
      return jsonFile(path, bytes(path));
    },
  };
}

async function loadJson(source: SettingsSource, path: string): Promise<SettingsFile> {
  const shelf = await readShelf(source, [path]);
  return jsonFile(path, shelf.bytes(path));
}

function pollFiles(shelf: Shelf, { config, pools, fixBounds = [] }: PollPaths): PollFiles {
  return {
    config: shelf.json(config, DEFAULT_PATHS.config) ?? absent(DEFAULT_PATHS.config),
    pools: shelf.json(pools, DEFAULT_PATHS.pools),
    fixBounds: fixBounds.map((path) => tomlFile(path, shelf.bytes(path))),
  };
}

function absent(path: string): SettingsFile {
  return { data: {}, locate: (key) => `${path} (no such file): ${keyName(key)}` };
}
