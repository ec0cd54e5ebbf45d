/** Everything that a step was configured with, read and checked against itself. */
import type { Config, ConfigWithBot } from './config.js';
import type { FixBounds } from './fix-bounds.js';
import type { Pools } from './pools.js';
import type { UsageSettings } from './side-files.js';
import type { SupervisorSettings } from './supervisor.js';

export interface PollSettings {
  config: Config;
  pools: Pools;
  fixBounds: FixBounds;
  warnings: string[];
}

export interface SupervisorSetup extends PollSettings {
  config: ConfigWithBot;
  supervisor: SupervisorSettings;
  usage: UsageSettings | undefined;
  /** The names of the options that the files leave out, for the `unset` check. */
  unset: string[];
}
