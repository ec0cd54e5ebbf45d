import type { SupervisorSetup } from '../config/setup.js';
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
