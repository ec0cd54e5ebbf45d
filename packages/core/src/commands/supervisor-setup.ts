import type { AgentSettings } from '../config/agent.js';
import type { SupervisorSetup } from '../config/setup.js';
import { Mistake } from '../model/mistake.js';
import { AGENT_OFF } from '../trigger/rules/wake.js';
import type { Context } from './context.js';
import { loadSupervisorSettings, type SupervisorPaths } from './settings.js';

/** The supervisor's settings, with their warnings told. */
export async function loadSetup(
  { settings, repository, clock, log }: Pick<Context, 'settings' | 'repository' | 'clock' | 'log'>,
  paths: SupervisorPaths,
): Promise<SupervisorSetup> {
  const setup = await loadSupervisorSettings(settings, { ...paths, repository }, clock.now());
  for (const warning of setup.warnings) log.warn(warning);
  return setup;
}

export function agentOf({ supervisor }: SupervisorSetup): AgentSettings {
  if (supervisor.agent) return supervisor.agent;
  throw new Mistake(
    `This step needs the agent, and the agent is off: ${AGENT_OFF}. Set agent.requests and agent.log.`,
  );
}
