import { createPublicKey, generateKeyPairSync, randomBytes, verify } from 'node:crypto';
import type { Account } from './account.js';
import { HOUR, MINUTE, SECOND } from './clock.js';
import { found, Refusal } from './refusal.js';
import type { Repository } from './repository.js';
import type { TokenOptions } from './token.js';
import type { World } from './world.js';

export interface Manifest {
  name?: string;
  url?: string;
  redirect_url?: string;
  public?: boolean;
  hook_attributes?: { url?: string };
  default_events?: string[];
  default_permissions?: TokenOptions['permissions'];
}

export interface Installation {
  id: number;
  repositories: Repository[] | 'all';
}

const LONGEST_NAME = 34;

/** Making a key is slow, so the worlds of one process share their first, their second and so on. */
const PRIVATE_KEYS: string[] = [];

function privateKey(index: number): string {
  return (PRIVATE_KEYS[index] ??= generateKeyPairSync('rsa', { modulusLength: 2048 })
    .privateKey.export({ type: 'pkcs1', format: 'pem' })
    .toString());
}

/** An App that was registered from a manifest. It is installed only on its owner. */
export class App {
  readonly clientId = `Iv23${randomBytes(8).toString('hex')}`;
  readonly createdAt: number;
  /** Good for one conversion, within an hour. */
  code: string | null = randomBytes(20).toString('hex');
  installation: Installation | null = null;

  constructor(
    readonly bot: Account,
    readonly owner: Account,
    readonly manifest: Manifest,
    readonly privateKey: string,
  ) {
    this.createdAt = bot.world.clock.stamp();
  }

  get permissions(): NonNullable<TokenOptions['permissions']> {
    return { ...this.manifest.default_permissions, metadata: 'read' };
  }

  install(repositories: Installation['repositories']): Installation {
    return (this.installation = { id: this.installation?.id ?? this.bot.world.nextId(), repositories });
  }

  installationOn(repository: Repository): Installation | undefined {
    if (!this.installation || repository.owner !== this.owner) return undefined;
    const { repositories } = this.installation;
    return repositories === 'all' || repositories.includes(repository) ? this.installation : undefined;
  }

  /** A new installation token's secret. */
  token(): string {
    const { repositories } = found(this.installation);
    return this.bot.world.token(this.bot, {
      permissions: this.permissions,
      repositories:
        repositories === 'all' ? [`${this.owner.login}/*`] : repositories.map(({ fullName }) => fullName),
    });
  }
}

export class Apps {
  readonly all: App[] = [];
  /** Whose session a browser has. */
  signedIn: Account | null = null;

  constructor(private readonly world: World) {}

  bySlug(slug: string): App | undefined {
    return this.all.find(({ bot }) => bot.slug === slug);
  }

  register(owner: Account, name: string, manifest: Manifest): App {
    const slug = name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '');
    if (!slug) throw new Refusal(422, "Name can't be blank");
    if (name.length > LONGEST_NAME)
      throw new Refusal(422, `Name cannot be longer than ${LONGEST_NAME} characters`);
    if (this.world.findAccount(`${slug}[bot]`)) throw new Refusal(422, 'Name is already taken');
    const bot = Object.assign(this.world.app(slug), { isPrivate: !manifest.public });
    const app = new App(bot, owner, { ...manifest, name }, privateKey(this.all.length));
    this.all.push(app);
    return app;
  }

  convert(code: string): App {
    const isFresh = ({ createdAt }: App): boolean => this.world.clock.now() < createdAt + HOUR;
    const app = found(this.all.find((one) => one.code === code && isFresh(one)));
    app.code = null;
    return app;
  }

  /** The App that signed this JSON Web Token. */
  authenticate(jwt: string): App {
    const [header = '', payload = '', signature = ''] = jwt.split('.');
    const { iss, iat, exp } = decoded(payload);
    const app = this.all.find(({ clientId, bot }) => iss === clientId || Number(iss) === bot.appId);
    const signed = Buffer.from(`${header}.${payload}`);
    if (
      !app ||
      decoded(header).alg !== 'RS256' ||
      !verify('sha256', signed, createPublicKey(app.privateKey), Buffer.from(signature, 'base64url'))
    ) {
      throw new Refusal(401, 'A JSON web token could not be decoded');
    }
    const now = this.world.clock.now();
    if (!Number.isInteger(iat) || Number(iat) * SECOND > now)
      throw new Refusal(401, "'Issued at' claim ('iat') must be an Integer in the past");
    if (!Number.isInteger(exp) || Number(exp) * SECOND <= now)
      throw new Refusal(401, "'Expiration time' claim ('exp') must be a numeric value in the future");
    if (Number(exp) * SECOND > now + 10 * MINUTE)
      throw new Refusal(401, "'Expiration time' claim ('exp') is too far in the future");
    return app;
  }
}

function decoded(part: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(Buffer.from(part, 'base64url').toString()) as object) };
  } catch {
    return {};
  }
}
