import type { Context } from '../context.js';
import { Mistake } from '../model/mistake.js';
import { projectAddress } from '../model/project.js';
import { organization, readInput } from '../settings/fields.js';
import { loadPollSettings, type PollPaths } from '../settings/load.js';
import { readOrganizationStatus, type StatusRequest } from '../supervisor/overview/organization.js';
import type { OrganizationStatus } from '../supervisor/overview/rules/organization.js';

export type StatusOptions = PollPaths & Pick<StatusRequest, 'owner' | 'jobLimit' | 'project'>;

/** How loaded an organization is. It writes nothing. */
export async function status(context: Context, options: StatusOptions): Promise<OrganizationStatus> {
  const { github, clock, log, repository } = context;
  const request = readStatusRequest(options);
  const settings = await loadPollSettings(context.settings, { ...options, repository }, clock.now());
  for (const warning of settings.warnings) log.warn(warning);
  return readOrganizationStatus(github, settings, request, clock.now());
}

export function readStatusRequest(given: StatusRequest): StatusRequest {
  const owner = readInput('organization', given.owner, organization);
  const { project } = given;
  if (project !== undefined && !projectAddress(project)) {
    throw new Mistake(
      `The project is ${JSON.stringify(project)}, but must be its URL, such as https://github.com/orgs/${owner}/projects/1.`,
    );
  }
  return { ...given, owner };
}
