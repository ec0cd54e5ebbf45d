import { contextOf, type Host } from '../context.js';
import { Mistake } from '../model/mistake.js';
import { projectAddress } from '../model/project.js';
import { organization, readInput } from '../settings/fields.js';
import { POLL_ONLY, type SettingsPaths } from '../settings/load.js';
import { readOrganizationStatus, type StatusRequest } from '../supervisor/overview/organization.js';
import type { OrganizationStatus } from '../supervisor/overview/rules/organization.js';

export type StatusOptions = SettingsPaths & Pick<StatusRequest, 'owner' | 'jobLimit' | 'project'>;

/** How loaded an organization is. It writes nothing. */
export async function status(host: Host, options: StatusOptions): Promise<OrganizationStatus> {
  const request = readStatusRequest(options);
  const context = await contextOf(host, options, POLL_ONLY);
  return readOrganizationStatus(context, request);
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
