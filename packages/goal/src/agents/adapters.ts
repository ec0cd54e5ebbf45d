import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';
import type { Environment } from '../environment.js';
import type { AgentName } from '../options.js';
import type { Settings } from '../settings.js';
import { acp } from './acp/adapter.js';
import type { Adapter } from './adapter.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { command } from './command.js';

export const ADAPTERS: Record<AgentName, Adapter> = { claude, codex, acp, command };

/** Refuses an agent that could never start, before any restart is spent on it. */
export function checkAgent({ agent, permissionMode }: Settings, env: Environment): void {
  const { program, permissionModes } = ADAPTERS[agent];
  if (permissionModes && !permissionModes.includes(permissionMode)) {
    throw new Mistake(
      `The agent "${agent}" has no permission mode "${permissionMode}". It has ${permissionModes.join(', ')}.`,
    );
  }
  const folders = (env.PATH ?? '').split(delimiter);
  if (program && !folders.some((folder) => existsSync(join(folder, program.name)))) {
    throw new Mistake(`"${program.name}" is not on the PATH. Install it first: ${program.install}`);
  }
}
