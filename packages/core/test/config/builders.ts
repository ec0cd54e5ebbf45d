/** Settings for tests, through the real reader. */
import { jsonFile, tomlFile } from '../../src/settings/file.js';
import { readPollSettings } from '../../src/settings/read-config.js';
import { readSupervisorSetup } from '../../src/settings/read-supervisor.js';
import type { PollSettings, SupervisorSetup } from '../../src/settings/settings.js';

export const NOW = Date.parse('2026-03-02T09:00:00Z');

const BOARD = { operator: 'operator', bot: 'acme-bot', follow: ['acme/app'], dispatchRepo: 'acme/ops' };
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
    config: file('agent-board.json', { ...BOARD, ...config }),
    pools: pools && file('pools.json', pools),
    fixBounds: fixBounds.map((text) => tomlFile('fix.toml', text)),
  };
}

/** `board` holds keys of agent-board.json as they are written. */
export function pollSettings(config: object = {}, others: OtherFiles = {}): PollSettings {
  return readPollSettings(pollFiles(config, others), {}, others.now ?? NOW);
}

export function supervisorSetup(
  supervisor: object = {},
  { config = {}, usage, ...others }: OtherFiles & { config?: object; usage?: object } = {},
): SupervisorSetup {
  const files = {
    ...pollFiles({ dispatchWorkflow: 'dispatch.yml', ...config }, others),
    supervisor: file('supervisor.json', { ...SUPERVISOR, ...supervisor }),
    usage: usage && file('usage.json', usage),
  };
  return readSupervisorSetup(files, undefined, others.now ?? NOW);
}
