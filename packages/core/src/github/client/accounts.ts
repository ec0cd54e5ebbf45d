import { ACTIONS_BOT, type Login } from '../../model/account.js';
import type { AccountFragment, ViewerQuery } from '../generated/graphql.js';
import type { GitHub } from './client.js';
import { isFailure } from './failure.js';

export const ACCOUNT = /* GraphQL */ `
  fragment Account on Actor {
    __typename
    login
  }
`;

/** GraphQL drops an App's `[bot]`. Putting it back keeps an App apart from a user of the same name. */
export function loginOf(account: AccountFragment | null): Login | null {
  if (!account) return null;
  return account.__typename === 'Bot' && !account.login.endsWith('[bot]')
    ? `${account.login}[bot]`
    : account.login;
}

const VIEWER = /* GraphQL */ `
  query Viewer {
    viewer {
      login
    }
  }
`;

/** Whom the token acts as. Unlike `GET /user`, this answers for an App's token and a workflow's too. */
export async function readViewer(github: GitHub): Promise<Login> {
  try {
    return (await github.query<ViewerQuery>(VIEWER)).viewer.login;
  } catch (thrown) {
    // GitHub answers for users and Apps, so a token that it refuses is a workflow's own.
    if (isFailure(thrown, 'refused', 403) && thrown.message.includes('integration')) return ACTIONS_BOT;
    throw thrown;
  }
}

/** The members of `org/team`, those of its child teams included. */
export async function readTeamMembers(github: GitHub, team: string): Promise<Login[]> {
  const [org = '', slug = ''] = team.split('/');
  return github.list('GET /orgs/{org}/teams/{team_slug}/members', { org, team_slug: slug }, (members) =>
    members.map(({ login }) => login),
  );
}

export async function readAccountId(github: GitHub, username: Login): Promise<number> {
  return Number((await github.get('GET /users/{username}', { username })).id);
}
