/** Where settings are. It imports no schema, so that an action can ask for its settings before it loads those. */
import type { PollPaths, SupervisorPaths } from './settings.js';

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
