/** The two Apps that a fleet can have. */
import { BOT_APP, READER_APP, type AppNames } from '@agent-board/core/formats/app-record';
import type { AppOwner, Permissions } from '@agent-board/core/github/client/apps';
import { listed } from '@agent-board/core/text/line';

export interface Role {
  /** As in "the App acme-app-board, the bot". */
  title: string;
  names: AppNames;
  /** Ends the name that setup suggests. */
  suffix: string;
  description: string;
  permissions: Permissions;
}

const READS = {
  actions: 'read',
  checks: 'read',
  contents: 'read',
  issues: 'read',
  metadata: 'read',
  pull_requests: 'read',
  statuses: 'read',
};

export const BOT: Role = {
  title: 'the bot',
  names: BOT_APP,
  suffix: 'board',
  description: 'Starts agents, opens their pull requests, and merges what is approved and green.',
  permissions: {
    ...READS,
    actions: 'write',
    contents: 'write',
    issues: 'write',
    pull_requests: 'write',
    workflows: 'write',
  },
};

/** A job that runs a model must hold nothing that can write, so it cannot use the bot's key. */
export const READER: Role = {
  title: 'through which agents only read',
  names: READER_APP,
  suffix: 'reader',
  description: 'Lets agents read the repositories that they work on.',
  permissions: READS,
};

/** Only an organization has teams. */
export function permissionsOf(
  { permissions }: Role,
  { isOrganization }: Pick<AppOwner, 'isOrganization'>,
): Permissions {
  return isOrganization ? { ...permissions, members: 'read' } : permissions;
}

/** As GitHub's form names them. It gives every App `metadata` by itself. */
const LABELS = {
  actions: 'Actions',
  checks: 'Checks',
  statuses: 'Commit statuses',
  contents: 'Contents',
  issues: 'Issues',
  members: 'Members',
  pull_requests: 'Pull requests',
  workflows: 'Workflows',
};

/** For a person who makes the App by hand. */
export function permissionNames(role: Role, access: 'read' | 'write'): string {
  const permissions = permissionsOf(role, { isOrganization: true });
  return listed(Object.entries(LABELS).flatMap(([key, label]) => (permissions[key] === access ? label : [])));
}

/** An App that can write anything at all is never the reader. */
export function roleOf(permissions: Permissions): Role {
  return Object.values(permissions).every((access) => access === 'read') ? READER : BOT;
}
