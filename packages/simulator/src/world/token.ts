import { ACTIONS_BOT, type Account } from './account.js';
import { sameName } from './entity.js';
import { Refusal } from './refusal.js';
import type { Repository } from './repository.js';

export type TokenKind = 'classic' | 'fine-grained' | 'app' | 'workflow';
export type Access = 'read' | 'write';
export type Permission =
  | 'actions'
  | 'administration'
  | 'checks'
  | 'contents'
  | 'environments'
  | 'issues'
  | 'members'
  | 'metadata'
  | 'projects'
  | 'pull_requests'
  | 'secrets'
  | 'statuses'
  | 'variables'
  | 'workflows';

export interface TokenOptions {
  /** By default `classic` for a user, `workflow` for `github-actions[bot]` and `app` for another App. */
  kind?: TokenKind;
  /** All that it may do. By default, all that its kind can be granted. */
  permissions?: Partial<Record<Permission, Access>>;
  without?: Permission[];
  /** `owner/name` or `owner/*`. Elsewhere it reads what is public and writes nothing. By default, all. */
  repositories?: string[];
  /** Requests an hour, and as many GraphQL points. */
  hourlyLimit?: number;
}

/** What a public repository does not show to everyone. */
const NEVER_PUBLIC: Permission[] = ['administration', 'environments', 'secrets', 'variables'];

const NOT_GRANTABLE: Record<TokenKind, Permission[]> = {
  classic: [],
  'fine-grained': ['checks'],
  app: [],
  workflow: [...NEVER_PUBLIC, 'members', 'projects', 'workflows'],
};

const PREFIXES: Record<TokenKind, string> = {
  classic: 'ghp_',
  'fine-grained': 'github_pat_',
  app: 'ghs_',
  workflow: 'ghs_',
};

export class Token {
  readonly kind: TokenKind;
  readonly secret: string;
  readonly hourlyLimit: number;

  constructor(
    readonly account: Account,
    private readonly options: TokenOptions,
  ) {
    this.kind = options.kind ?? usualKind(account);
    this.secret = PREFIXES[this.kind] + `simulated${account.world.nextId()}`.padEnd(36, 'x');
    this.hourlyLimit = options.hourlyLimit ?? (this.kind === 'workflow' ? 1000 : 5000);
  }

  get isInstallation(): boolean {
    return this.kind === 'app' || this.kind === 'workflow';
  }

  /** Tokens of one account share its limits, but a workflow's token has its repository's. */
  get quotaKey(): string {
    const scope = this.kind === 'workflow' ? (this.options.repositories?.join() ?? '') : '';
    return `${this.account.id} ${scope}`;
  }

  has(permission: Permission, access: Access): boolean {
    const { permissions, without = [] } = this.options;
    if (NOT_GRANTABLE[this.kind].includes(permission) || without.includes(permission)) return false;
    if (!permissions || permission === 'metadata') return true;
    return permissions[permission] === 'write' || permissions[permission] === access;
  }

  covers({ fullName, owner }: Repository): boolean {
    const matches = (name: string): boolean => sameName(name, fullName) || sameName(name, `${owner.login}/*`);
    return this.options.repositories?.some(matches) ?? true;
  }

  sees(repository: Repository): boolean {
    return !repository.isPrivate || (this.covers(repository) && repository.roleOf(this.account) !== 'none');
  }

  allows(repository: Repository, permission: Permission, access: Access): boolean {
    if (access === 'read' && !repository.isPrivate && !NEVER_PUBLIC.includes(permission)) return true;
    return this.covers(repository) && this.has(permission, access);
  }

  /** Refuses unless the token was granted this. What its account may do is the repository's to say. */
  require(repository: Repository, permission: Permission, access: Access): void {
    if (!this.allows(repository, permission, access)) throw this.forbidden();
    if (access === 'write' && repository.settings.archived) {
      throw new Refusal(403, 'Repository was archived so is read-only.');
    }
  }

  forbidden(): Refusal {
    const holder = this.isInstallation ? 'integration' : 'personal access token';
    return new Refusal(403, `Resource not accessible by ${holder}`);
  }
}

function usualKind(account: Account): TokenKind {
  if (account.login === ACTIONS_BOT) return 'workflow';
  return account.type === 'Bot' ? 'app' : 'classic';
}
