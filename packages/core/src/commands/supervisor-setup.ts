import type { Context } from '../context.js';
import { Mistake } from '../model/mistake.js';
import type { AgentSettings } from '../settings/agent.js';
import { loadSupervisorSettings, type SupervisorPaths } from '../settings/load.js';
import type { SupervisorSetup } from '../settings/settings.js';
import { AGENT_OFF } from '../supervisor/trigger/rules/wake.js';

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
