import { Entity } from './entity.js';
import type { World } from './world.js';

/** An account, or its login. A login that ends in `[bot]` is an App's. */
export type Who = Account | string;
export type AccountType = 'User' | 'Bot' | 'Organization';

export const ACTIONS_BOT = 'github-actions[bot]';
/** Who acts when a builder is not told. */
export const DEFAULT_ACTOR = 'operator';

interface Identity {
  id: number;
  appId?: number;
  /** What REST calls it, where that is not `slug[bot]`. */
  login?: string;
}

const WELL_KNOWN_APPS = new Map<string, Identity>([
  ['github-actions', { id: 41898282, appId: 15368 }],
  ['dependabot', { id: 49699333, appId: 29110 }],
  ['copilot-swe-agent', { id: 198982749, appId: 1143301, login: 'Copilot' }],
  ['anthropic-code-agent', { id: 242468646, login: 'Claude' }],
  ['openai-code-agent', { id: 242516109, login: 'Codex' }],
]);

/** REST calls a hosted agent by a name of its own. This gives `slug[bot]` for that, and any other login as it is. */
export function plainLogin(login: string): string {
  const [slug] = [...WELL_KNOWN_APPS].find(([, identity]) => identity.login === login) ?? [];
  return slug ? `${slug}[bot]` : login;
}

export class Account extends Entity {
  /** As REST spells it. */
  readonly login: string;
  /** The id of the App itself, which rules and check suites use. It is not the id of its account. */
  readonly appId: number | null;
  readonly teams = new Map<string, Account[]>();
  /** Those who may register and install an organization's Apps. */
  readonly owners: Account[] = [];
  deleted = false;
  /** An App that only its owner can install. GraphQL hides it from other Apps. */
  isPrivate = false;

  constructor(
    world: World,
    /** As GraphQL spells it: an App has no suffix. */
    readonly slug: string,
    readonly type: AccountType,
  ) {
    const identity = type === 'Bot' ? WELL_KNOWN_APPS.get(slug) : undefined;
    super(world, type, identity?.id);
    this.login = identity?.login ?? (type === 'Bot' ? `${slug}[bot]` : slug);
    this.appId = type === 'Bot' ? (identity?.appId ?? world.nextId()) : null;
  }

  get url(): string {
    return `${this.world.serverUrl}/${this.type === 'Bot' ? 'apps/' : ''}${this.slug}`;
  }

  ownedBy(who: Who): this {
    this.owners.push(this.world.account(who));
    return this;
  }

  team(slug: string, members: Who[]): this {
    this.teams.set(
      slug.toLowerCase(),
      members.map((member) => this.world.account(member)),
    );
    return this;
  }

  /** What it wrote stays. GraphQL then gives no author, and REST gives `ghost`. */
  delete(): void {
    this.deleted = true;
  }
}
