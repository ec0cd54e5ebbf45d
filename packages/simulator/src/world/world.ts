import { Account, plainLogin, type AccountType, type Who } from './account.js';
import type { Clock } from './clock.js';
import type { Entity, Kind } from './entity.js';
import type { Landing } from './landing.js';
import { Repository } from './repository.js';
import type { RepositoryOptions } from './settings.js';
import { Token, type TokenOptions } from './token.js';

/** Ways in which GitHub is known to vary. */
export interface Quirks {
  /** A head's checks are listed in no promised order. */
  checksNewestFirst: boolean;
  /** A token that may not merge a workflow change sees `BLOCKED` where others see `CLEAN`. */
  blockedWithoutWorkflowPermission: boolean;
  /** An older server answers 422 to `return_run_details`. */
  refusesRunDetails: boolean;
  /** An older server's issues have no `blockedBy`, and a query that asks for it fails whole. */
  lacksDependencies: boolean;
}

/** All that GitHub holds, and the builders that make it. Accounts are made on first mention. */
export class World {
  /** Where links point. Nothing is ever fetched from it. */
  readonly serverUrl = 'https://github.com';
  readonly nodes = new Map<string, Entity>();
  readonly tokens = new Map<string, Token>();
  /** By full name in lower case. */
  readonly repositories = new Map<string, Repository>();
  readonly formerNames = new Map<string, Repository>();
  /** Each merge and enqueue made through the API, with the facts as they stood at that moment. */
  readonly landings: Landing[] = [];
  readonly quirks: Quirks = {
    checksNewestFirst: false,
    blockedWithoutWorkflowPermission: false,
    refusesRunDetails: false,
    lacksDependencies: false,
  };

  private readonly accounts = new Map<string, Account>();
  private readonly parts = new Map<unknown, unknown>();
  /** Most of GitHub's ids have outgrown 32 bits. */
  private lastId = 50_000_000_000;

  constructor(readonly clock: Clock) {}

  nextId(): number {
    return ++this.lastId;
  }

  user(login: string): Account {
    return this.ensureAccount(login, 'User');
  }

  organization(login: string): Account {
    return this.ensureAccount(login, 'Organization');
  }

  app(name: string): Account {
    return this.ensureAccount(name.replace(/\[bot\]$/, ''), 'Bot');
  }

  account(who: Who): Account {
    if (typeof who !== 'string') return who;
    const login = plainLogin(who);
    return login.endsWith('[bot]') ? this.app(login) : this.user(login);
  }

  findAccount(login: string): Account | undefined {
    return this.accounts.get(plainLogin(login).toLowerCase());
  }

  /** Makes a token and gives its secret. */
  token(who: Who, options: TokenOptions = {}): string {
    const token = new Token(this.account(who), options);
    this.tokens.set(token.secret, token);
    return token.secret;
  }

  /** Makes a repository, or changes the settings of one that exists. A new owner is an organization. */
  repository(fullName: string, options: RepositoryOptions = {}): Repository {
    const existing = this.findRepository(fullName);
    if (existing) return existing.configure(options);
    const [owner, name, ...rest] = fullName.split('/');
    if (!owner || !name || rest.length > 0) throw new Error(`"${fullName}" is not OWNER/NAME`);
    const repository = new Repository(this.organization(owner), name, options);
    this.repositories.set(fullName.toLowerCase(), repository);
    return repository;
  }

  findRepository(fullName: string): Repository | undefined {
    const name = fullName.toLowerCase();
    return this.repositories.get(name) ?? this.formerNames.get(name);
  }

  /** The entity of this class that has this id. */
  find<T extends Entity>(kind: Kind<T>, id: number): T | undefined {
    const entity = this.nodes.get(`${kind.name}_${id}`);
    return entity instanceof kind ? entity : undefined;
  }

  /** The one instance of a class that holds further state, made on first use. */
  part<T>(Part: new (world: World) => T): T {
    if (!this.parts.has(Part)) this.parts.set(Part, new Part(this));
    return this.parts.get(Part) as T;
  }

  private ensureAccount(slug: string, type: AccountType): Account {
    const key = slug.toLowerCase() + (type === 'Bot' ? '[bot]' : '');
    const account = this.accounts.get(key) ?? new Account(this, slug, type);
    this.accounts.set(key, account);
    return account;
  }
}
