/** What a token may do, as far as reads can tell. GitHub has no route that lists a token's permissions. */
import { ACTIONS_BOT, isApp, sameAccount, type Login } from '../../model/account.js';
import { ownerAndRepo, type Repository } from '../../model/item.js';
import { readViewer } from '../client/accounts.js';
import type { AppOwner, Permissions } from '../client/apps.js';
import type { GitHub } from '../client/client.js';
import { isFailure } from '../client/failure.js';

export interface TokenFacts {
  login: Login;
  /** The token of `gh auth login` has scopes too, and counts as classic. */
  kind: 'classic' | 'fine-grained' | 'app' | 'workflow';
  scopes: string[];
  /** What an App's token was granted. Only whoever made the token is told. */
  granted?: Permissions;
}

export async function readToken(github: GitHub): Promise<TokenFacts> {
  const login = await readViewer(github);
  if (isApp(login)) return { login, kind: sameAccount(login, ACTIONS_BOT) ? 'workflow' : 'app', scopes: [] };
  const scopes = (await github.reply('GET /user', {})).headers['x-oauth-scopes'];
  if (scopes === undefined) return { login, kind: 'fine-grained', scopes: [] };
  return { login, kind: 'classic', scopes: String(scopes).match(/[^\s,]+/g) ?? [] };
}

export interface Access {
  id: number;
  owner: AppOwner;
  isPrivate: boolean;
  isArchived: boolean;
  defaultBranch: string;
  /** The account's role, whatever its token was granted. It says nothing of an App. */
  accountCanPush: boolean;
  /** GitHub shows a repository's merge settings only to a token that can write its contents. */
  seesMergeSettings: boolean;
}

/** `null` where the token sees no such repository. */
export async function readAccess(github: GitHub, repository: Repository): Promise<Access | null> {
  const found = await github.find('GET /repos/{owner}/{repo}', ownerAndRepo(repository));
  return (
    found && {
      id: Number(found.id),
      owner: {
        login: found.owner.login,
        id: Number(found.owner.id),
        isOrganization: found.owner.type === 'Organization',
      },
      isPrivate: found.private,
      isArchived: found.archived,
      defaultBranch: found.default_branch,
      accountCanPush: found.permissions?.push ?? false,
      seesMergeSettings: typeof found.allow_squash_merge === 'boolean',
    }
  );
}

/** Tries one small read for each permission that a pass reads with, and names those that GitHub refuses. */
export async function readRefusedPermissions(
  github: GitHub,
  repository: Repository,
  ref: string,
): Promise<string[]> {
  const one = { ...ownerAndRepo(repository), per_page: 1 };
  const reads = {
    Actions: () => github.get('GET /repos/{owner}/{repo}/actions/workflows', one),
    Checks: () => github.get('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', { ...one, ref }),
    'Commit statuses': () => github.get('GET /repos/{owner}/{repo}/commits/{ref}/statuses', { ...one, ref }),
    Contents: () =>
      github.get('GET /repos/{owner}/{repo}/branches/{branch}', { ...ownerAndRepo(repository), branch: ref }),
    Issues: () => github.get('GET /repos/{owner}/{repo}/issues', one),
    'Pull requests': () => github.get('GET /repos/{owner}/{repo}/pulls', one),
  };
  const refused: string[] = [];
  for (const [permission, read] of Object.entries(reads)) {
    try {
      await read();
    } catch (thrown) {
      if (!isFailure(thrown, 'refused', 403)) throw thrown;
      refused.push(permission);
    }
  }
  return refused;
}

/** Whether this is a user who can push. An App and a deleted account are no such user. */
export async function canWrite(
  github: GitHub,
  repository: Repository,
  login: Login | null,
): Promise<boolean> {
  if (login === null || isApp(login)) return false;
  const access = await github.find('GET /repos/{owner}/{repo}/collaborators/{username}/permission', {
    ...ownerAndRepo(repository),
    username: login,
  });
  return ['admin', 'maintain', 'write'].includes(access?.permission ?? 'none');
}

/** Says who is a writer. One step asks GitHub once about each person and repository. */
export class Collaborators {
  private readonly answers = new Map<string, Promise<boolean>>();

  /** `ifRefused` answers in GitHub's place, where the token may not ask. */
  constructor(
    private readonly github: GitHub,
    private readonly ifRefused?: (login: Login | null) => boolean,
  ) {}

  /** It throws where GitHub does not say. */
  isWriter(repository: Repository, login: Login | null): Promise<boolean> {
    const key = `${repository} ${login}`.toLowerCase();
    const answer =
      this.answers.get(key) ??
      canWrite(this.github, repository, login).catch((thrown: unknown) => {
        if (!this.ifRefused || !isFailure(thrown, 'refused', 403)) throw thrown;
        return this.ifRefused(login);
      });
    this.answers.set(key, answer);
    return answer;
  }
}
