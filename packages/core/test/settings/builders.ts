/** Settings for tests, through the real reader. */
import type { ConfigWithBot } from '../../src/settings/config.js';
import { jsonFile, tomlFile } from '../../src/settings/file.js';
import { complete } from '../../src/settings/load.js';
import { configFor } from '../../src/settings/overrides.js';
import { readPollSettings } from '../../src/settings/read-config.js';
import { readSupervisorPart } from '../../src/settings/read-supervisor.js';
import type { GivenSettings, Settings, SupervisorSettings } from '../../src/settings/settings.js';

export const NOW = Date.parse('2026-03-02T09:00:00Z');

const CONFIG = { operator: 'operator', bot: 'acme-bot', follow: ['acme/app'], dispatchRepo: 'acme/ops' };
const SUPERVISOR = { pollWorkflow: 'poll.yml', supervisorWorkflow: 'supervisor.yml' };

interface OtherFiles {
  pools?: object;
  /** The text of each TOML file. */
  fixBounds?: string[];
  now?: number;
}

const file = (name: string, data: object) => jsonFile(name, JSON.stringify(data, null, 2));

function pollFiles(config: object, { pools, fixBounds = [] }: OtherFiles) {
  return {
    config: file('agent-board.json', { ...CONFIG, ...config }),
    pools: pools && file('pools.json', pools),
    fixBounds: fixBounds.map((text) => tomlFile('fix.toml', text)),
  };
}

/** `config` holds keys of agent-board.json as they are written. */
export function pollSettings(config: object = {}, others: OtherFiles = {}): GivenSettings {
  return readPollSettings(pollFiles(config, others), {}, others.now ?? NOW);
}

/** The same as a step in acme/ops has them. */
export function stepSettings(config: object = {}, changes: Partial<Settings> = {}): Settings {
  const given = pollSettings(config);
  const settings: Settings = {
    ...complete(given, {}, { bot: given.config.bot!, repository: 'acme/ops' }),
    ...changes,
    for: (repository) => ({ ...settings, config: configFor(settings.config as ConfigWithBot, repository) }),
  };
  return settings;
}

export function supervisorSetup(
  supervisor: object = {},
  { config = {}, usage, ...others }: OtherFiles & { config?: object; usage?: object } = {},
): SupervisorSettings {
  const files = {
    ...pollFiles({ dispatchWorkflow: 'dispatch.yml', ...config }, others),
    supervisor: file('supervisor.json', { ...SUPERVISOR, ...supervisor }),
    usage: usage && file('usage.json', usage),
  };
  const given = readPollSettings(files, {}, others.now ?? NOW);
  return complete({ ...given, ...readSupervisorPart(files, given) }, {}, { bot: given.config.bot! });
}
