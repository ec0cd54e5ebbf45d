import { generateKeyPairSync } from 'node:crypto';
import type { Account } from './account.js';
import { found, Refusal } from './refusal.js';
import type { Repository } from './repository.js';
import type { World } from './world.js';

export interface Stored {
  name: string;
  /** A secret's is a sealed box, in base64. */
  value: string;
  createdAt: number;
  updatedAt: number;
}

const KEY_BYTES = 32;
/** A sealed box holds a public key and a tag beside its message. */
const SEAL_BYTES = 48;

/** The Actions secrets and variables of a repository, an environment or an organization. */
export class Store {
  /** Each by its name in upper case. */
  readonly secrets = new Map<string, Stored>();
  readonly variables = new Map<string, Stored>();
  readonly keyId: string;
  private readonly keys = generateKeyPairSync('x25519');

  constructor(private readonly world: World) {
    this.keyId = String(world.nextId());
  }

  get publicKey(): Buffer {
    return this.keys.publicKey.export({ type: 'spki', format: 'der' }).subarray(-KEY_BYTES);
  }

  putSealed(name: string, sealed: string, keyId: string): void {
    if (keyId !== this.keyId || Buffer.from(sealed, 'base64').length < SEAL_BYTES)
      throw new Refusal(422, 'Bad request - validation failed due to an improperly encrypted secret');
    this.put(this.secrets, name, sealed);
  }

  variable(name: string, value: string): this {
    this.put(this.variables, name, value);
    return this;
  }

  /** Sets a secret, as a person would in the settings. */
  async secret(name: string, value: string): Promise<void> {
    const sealed = (await libsodium()).crypto_box_seal(value, this.publicKey);
    this.put(this.secrets, name, Buffer.from(sealed).toString('base64'));
  }

  /** What a workflow would read. */
  async reveal(name: string): Promise<string> {
    const sealed = Buffer.from(found(this.secrets.get(name), `There is no secret ${name}`).value, 'base64');
    const privateKey = this.keys.privateKey.export({ type: 'pkcs8', format: 'der' }).subarray(-KEY_BYTES);
    return (await libsodium()).crypto_box_seal_open(sealed, this.publicKey, privateKey, 'text');
  }

  private put(entries: Map<string, Stored>, given: string, value: string): void {
    const name = given.toUpperCase();
    if (!/^(?!GITHUB_)[A-Z_]\w*$/.test(name)) throw new Refusal(422, `The name ${given} is not allowed`);
    const now = this.world.clock.stamp();
    entries.set(name, { name, value, createdAt: entries.get(name)?.createdAt ?? now, updatedAt: now });
  }
}

/** It is large, and few tests need it. */
async function libsodium(): Promise<typeof import('libsodium-wrappers').default> {
  const { default: sodium } = await import('libsodium-wrappers');
  await sodium.ready;
  return sodium;
}

export class Environment extends Store {
  /** The patterns of the branches whose jobs may use it. With `null`, any may. */
  branches: string[] | null = null;
}

/** An organization's secrets and variables are shared with all its repositories. */
export class Stores {
  private readonly stores = new Map<Repository | Account, Store>();
  private readonly environments = new Map<string, Environment>();

  constructor(private readonly world: World) {}

  of(holder: Repository | Account): Store {
    const store = this.stores.get(holder) ?? new Store(this.world);
    this.stores.set(holder, store);
    return store;
  }

  findEnvironment(repository: Repository, name: string): Environment | undefined {
    return this.environments.get(`${repository.id} ${name.toLowerCase()}`);
  }

  /** Makes it, unless it exists. */
  environment(repository: Repository, name: string): Environment {
    const environment = this.findEnvironment(repository, name) ?? new Environment(this.world);
    this.environments.set(`${repository.id} ${name.toLowerCase()}`, environment);
    return environment;
  }
}
