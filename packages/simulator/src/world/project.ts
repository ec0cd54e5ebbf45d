import { DEFAULT_ACTOR, type Account, type Who } from './account.js';
import type { When } from './clock.js';
import { Entity } from './entity.js';
import type { Item } from './item.js';
import type { PullRequest } from './pull-request.js';
import type { World } from './world.js';

export type UpdateStatus = 'ON_TRACK' | 'AT_RISK' | 'OFF_TRACK' | 'COMPLETE' | 'INACTIVE';

export interface ProjectOptions {
  title?: string;
  public?: boolean;
  /** A single select's options in order, or `text`. They add to or replace the Status field that it starts with. */
  fields?: Record<string, string[] | 'text'>;
}

export class ProjectField extends Entity {
  constructor(
    world: World,
    public name: string,
    readonly dataType: 'TITLE' | 'LINKED_PULL_REQUESTS' | 'TEXT' | 'SINGLE_SELECT',
    readonly options: string[] = [],
  ) {
    super(world, dataType === 'SINGLE_SELECT' ? 'ProjectV2SingleSelectField' : 'ProjectV2Field');
  }
}

/** A Projects v2 board: `new Project(sim, 'acme').add(issue, { Status: 'Todo' })`. */
export class Project extends Entity {
  readonly owner: Account;
  readonly number: number;
  readonly title: string;
  readonly isPublic: boolean;
  readonly fields: ProjectField[];
  readonly items: ProjectItem[] = [];
  readonly statusUpdates: StatusUpdate[] = [];

  constructor(world: World, owner: string, options: ProjectOptions = {}) {
    super(world, 'ProjectV2');
    this.owner = world.organization(owner);
    this.number = projectsOf(this.owner).length;
    this.title = options.title ?? `Project ${this.number}`;
    this.isPublic = options.public ?? false;
    const own: ProjectOptions['fields'] = { Status: ['Todo', 'In Progress', 'Done'], ...options.fields };
    this.fields = [
      new ProjectField(world, 'Title', 'TITLE'),
      new ProjectField(world, 'Linked pull requests', 'LINKED_PULL_REQUESTS'),
      ...Object.entries(own).map(([name, kind]) =>
        kind === 'text'
          ? new ProjectField(world, name, 'TEXT')
          : new ProjectField(world, name, 'SINGLE_SELECT', kind),
      ),
    ];
  }

  get url(): string {
    const kind = this.owner.type === 'Organization' ? 'orgs' : 'users';
    return `${this.world.serverUrl}/${kind}/${this.owner.login}/projects/${this.number}`;
  }

  /** Adds an issue or a pull request or, given a title, a draft. */
  add(content: Item | string, values: Record<string, string> = {}): ProjectItem {
    const item = new ProjectItem(this, content).set(values);
    this.items.push(item);
    return item;
  }

  statusUpdate(body: string, options: When & { by?: Who; status?: UpdateStatus | null } = {}): StatusUpdate {
    const { by = DEFAULT_ACTOR, status = 'ON_TRACK', at } = options;
    const update = new StatusUpdate(this, this.world.account(by), body, status, this.world.clock.stamp(at));
    this.statusUpdates.push(update);
    return update;
  }
}

export class ProjectItem extends Entity {
  readonly values = new Map<ProjectField, string>();
  archived = false;

  constructor(
    readonly project: Project,
    readonly content: Item | string,
  ) {
    super(project.world, 'ProjectV2Item');
  }

  /** The pull requests that close its issue, by a keyword or by hand. */
  get linkedPullRequests(): PullRequest[] {
    return [...this.world.repositories.values()]
      .flatMap(({ pullRequests }) => pullRequests)
      .filter(({ closingIssues }) => closingIssues.some((issue) => issue === this.content));
  }

  set(values: Record<string, string>): this {
    for (const [name, value] of Object.entries(values)) {
      const field = this.project.fields.find((each) => each.name === name);
      const fits = field?.dataType === 'TEXT' || field?.options.includes(value);
      if (!field || !fits) throw new Error(`${this.project.url} has no field ${name} that takes "${value}"`);
      this.values.set(field, value);
    }
    return this;
  }

  archive(): this {
    this.archived = true;
    return this;
  }
}

export class StatusUpdate extends Entity {
  constructor(
    readonly project: Project,
    readonly creator: Account,
    readonly body: string,
    readonly status: UpdateStatus | null,
    readonly createdAt: number,
  ) {
    super(project.world, 'ProjectV2StatusUpdate');
  }
}

export function projectsOf(owner: Account): Project[] {
  return [...owner.world.nodes.values()].filter(
    (node): node is Project => node instanceof Project && node.owner === owner,
  );
}
