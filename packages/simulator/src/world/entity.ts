import type { Repository } from './repository.js';
import type { World } from './world.js';

export type Kind<T extends Entity> = abstract new (...parts: never[]) => T;

/** Anything that GitHub gives an id, and that GraphQL's `node` can find. */
export abstract class Entity {
  readonly id: number;
  readonly nodeId: string;
  /** Whoever cannot see this repository cannot see the entity. */
  declare readonly repository?: Repository;
  declare readonly world: World;

  constructor(
    world: World,
    /** Its GraphQL type. */
    readonly typename: string,
    id = world.nextId(),
  ) {
    // Not enumerable, so that a failed assertion does not print the whole world.
    Object.defineProperty(this, 'world', { value: world });
    this.id = id;
    // People copy a project's id into settings, so it has GitHub's own prefix.
    this.nodeId = `${typename === 'ProjectV2' ? 'PVT' : new.target.name}_${id}`;
    world.nodes.set(this.nodeId, this);
  }
}

/** An entity that lives in a repository. */
export abstract class Resident extends Entity {
  declare readonly repository: Repository;

  constructor(repository: Repository, typename: string, id?: number) {
    super(repository.world, typename, id);
    Object.defineProperty(this, 'repository', { value: repository });
  }
}

/** GitHub ignores letter case in logins, repositories and labels. */
export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
