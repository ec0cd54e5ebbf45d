/** Registering a GitHub App from a manifest, and acting as it. */
import { sign } from 'node:crypto';
import type { Login } from '../../model/account.js';
import { ownerAndRepo, type Repository } from '../../model/item.js';
import { SECOND, type Instant } from '../../model/time.js';
import { connect, type GitHub, type ResponseData } from './client.js';
import { present } from './failure.js';
import { ANONYMOUS, type Connection } from './transport.js';

/** Such as `{ contents: 'write' }`. */
export type Permissions = Record<string, string | undefined>;

export interface AppOwner {
  login: Login;
  id: number;
  isOrganization: boolean;
}

/** What it takes to act as an App. */
export interface AppKey {
  clientId: string;
  privateKey: string;
}

export interface App extends AppKey {
  slug: string;
  owner?: Login;
  permissions: Permissions;
}

export const MAX_APP_NAME_LENGTH = 34;
const MAX_PRESELECTED = 100;

export function appLogin(slug: string): Login {
  return `${slug}[bot]`;
}

/** Names are unique across GitHub. A private App is hidden, but its bot's account is not. */
export async function isAppNameTaken(github: GitHub, slug: string): Promise<boolean> {
  return (await github.find('GET /users/{username}', { username: appLogin(slug) })) !== null;
}

/** The page of an owner's Apps. A manifest is posted to `new` below it, and each App is at its slug. */
export function appSettingsUrl(serverUrl: string, { login, isOrganization }: AppOwner): string {
  return `${serverUrl}${isOrganization ? `/organizations/${login}` : ''}/settings/apps`;
}

/** With no ids, or more than GitHub can preselect, the page offers all the owner's repositories. */
export function installationUrl(
  { serverUrl, apiUrl }: Pick<Connection, 'serverUrl' | 'apiUrl'>,
  slug: string,
  owner: AppOwner,
  ids: number[],
): string {
  const isEnterpriseServer = apiUrl.endsWith('/api/v3');
  const app = `${serverUrl}/${isEnterpriseServer ? 'github-apps' : 'apps'}/${slug}`;
  const chosen = ids.length > MAX_PRESELECTED ? [] : ids.map((id) => `&repository_ids[]=${id}`);
  return `${app}/installations/new/permissions?suggested_target_id=${owner.id}${chosen.join('')}`;
}

/** A code works once, and GitHub never gives the key again. The code is the only credential that this takes. */
export async function convertManifest(connection: Connection, code: string): Promise<App> {
  const { writer } = connect({ ...connection, token: ANONYMOUS });
  const made = await writer.send('POST /app-manifests/{code}/conversions', { code });
  return appOf(made, { clientId: made.client_id, privateKey: made.pem });
}

/** The App whose key this is. */
export async function readApp(connection: Connection, key: AppKey): Promise<App> {
  const { github } = connect({ ...connection, token: webToken(key, connection.clock.now()) });
  return appOf(present(await github.get('GET /app', {}), 'the App'), key);
}

function appOf({ slug, owner, permissions }: NonNullable<ResponseData<'GET /app'>>, key: AppKey): App {
  return {
    ...key,
    slug: present(slug, "the App's name"),
    owner: 'login' in owner ? owner.login : undefined,
    permissions,
  };
}

export interface InstallationToken {
  token: string;
  permissions: Permissions;
}

/** A token of the App's installation on this repository, or `null` while it is not installed there. */
export async function createInstallationToken(
  connection: Connection,
  app: AppKey,
  repository: Repository,
): Promise<InstallationToken | null> {
  const { github, writer } = connect({ ...connection, token: webToken(app, connection.clock.now()) });
  const installation = await github.find('GET /repos/{owner}/{repo}/installation', ownerAndRepo(repository));
  if (!installation) return null;
  const { token, permissions } = await writer.send(
    'POST /app/installations/{installation_id}/access_tokens',
    {
      installation_id: installation.id,
    },
  );
  return { token, permissions: { ...permissions } };
}

/** GitHub allows ten minutes. Taking five on each side of now allows for a clock that is fast or slow. */
function webToken({ clientId, privateKey }: AppKey, now: Instant): string {
  const seconds = Math.floor(now / SECOND);
  const signed = [
    { alg: 'RS256', typ: 'JWT' },
    { iss: clientId, iat: seconds - 300, exp: seconds + 300 },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
}
