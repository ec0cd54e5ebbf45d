import { GitHub, Refused, type Answer, type Connection } from './github.js';
import { NotTried } from './probe.js';

/** The start of the name of every branch, ruleset, issue and pull request that a probe makes. */
export const PREFIX = 'contract-probe/';

export interface Target {
  connection: Connection;
  /** `OWNER/NAME`. */
  repository: string;
  /** A second account's, as nobody can approve their own pull request. */
  reviewerToken?: string;
  signal?: AbortSignal;
}

export interface Item {
  number: number;
  node_id: string;
}

export interface PullRequest extends Item {
  head: { ref: string; sha: string };
  base: { ref: string };
  merged: boolean;
  mergeable: boolean | null;
}

interface PullRequestOptions {
  base?: string;
  body?: string;
  path?: string;
}

const PATIENCE = 60_000;
const BETWEEN_READS = 3000;
const ADMINS = { actor_type: 'RepositoryRole', actor_id: 5, bypass_mode: 'always' };

/** One probe's part of the scratch repository. It has a base branch of its own, so the default one never moves. */
export class Scratch {
  readonly github: GitHub;
  /** The repository's path in the REST API. */
  readonly path: string;
  readonly base: string;
  private made = 0;

  constructor(
    readonly target: Target,
    readonly defaultBranch: string,
    private readonly id: string,
  ) {
    this.github = new GitHub(target.connection);
    this.path = `/repos/${target.repository}`;
    this.base = this.newName();
  }

  get reviewer(): GitHub {
    const { connection, reviewerToken: token } = this.target;
    if (!token) throw new NotTried("it needs a second account's token in CONTRACT_REVIEWER_TOKEN");
    return new GitHub({ ...connection, token });
  }

  async branch(name: string, from: string): Promise<void> {
    const { object } = await this.github.send<{ object: { sha: string } }>(
      `GET ${this.path}/git/ref/heads/${from}`,
    );
    await this.github.send(`POST ${this.path}/git/refs`, { ref: `refs/heads/${name}`, sha: object.sha });
  }

  /** Adds a file, and gives the commit. GitHub does not sign one that names its own committer. */
  async commit(
    branch: string,
    { path = `${this.newName()}.txt`, date }: { path?: string; date?: string } = {},
  ): Promise<string> {
    const { commit } = await this.github.send<{ commit: { sha: string } }>(
      `PUT ${this.path}/contents/${path}`,
      {
        branch,
        message: `Add ${path}`,
        content: btoa('one\ntwo\nthree\n'),
        committer: { name: 'Contract probe', email: 'probe@example.invalid', date },
      },
    );
    return commit.sha;
  }

  /** Opens one with a single commit, and waits until GitHub knows whether it can merge. */
  async pullRequest({ base = this.base, path, ...options }: PullRequestOptions = {}): Promise<PullRequest> {
    const head = this.newName();
    await this.branch(head, base);
    await this.commit(head, { path });
    return this.settled(
      await this.github.send(`POST ${this.path}/pulls`, { title: head, head, base, ...options }),
    );
  }

  issue(): Promise<Item> {
    return this.github.send(`POST ${this.path}/issues`, { title: this.newName() });
  }

  reread({ number }: Item): Promise<PullRequest> {
    return this.github.send(`GET ${this.path}/pulls/${number}`);
  }

  /** The pull request once its head has left the commit that it had. */
  moved(pr: PullRequest): Promise<PullRequest> {
    return this.waitFor(
      'the new head',
      () => this.settled(pr),
      ({ head }) => head.sha !== pr.head.sha,
    );
  }

  async push(pr: PullRequest, options?: { date: string }): Promise<PullRequest> {
    await this.commit(pr.head.ref, options);
    return this.moved(pr);
  }

  async status({ head }: PullRequest, state: 'success' | 'failure'): Promise<void> {
    await this.github.send(`POST ${this.path}/statuses/${head.sha}`, { context: 'probe', state });
  }

  /** Puts one rule on the base. With `bypass`, admins may break it. */
  async rule(rule: object, { bypass = false } = {}): Promise<void> {
    const ruleset = {
      name: this.newName(),
      enforcement: 'active',
      target: 'branch',
      conditions: { ref_name: { include: [`refs/heads/${this.base}`], exclude: [] } },
      bypass_actors: bypass ? [ADMINS] : [],
      rules: [rule],
    };
    await ifOffered(this.github.send(`POST ${this.path}/rulesets`, ruleset));
    const listed = (): Promise<object[]> => this.github.send(`GET ${this.path}/rules/branches/${this.base}`);
    await this.waitFor('the rule', listed, (rules) => rules.length > 0);
  }

  /** A plain squash, pinned to the head that `pr` shows. */
  merge({ number, head }: PullRequest): Promise<Answer<unknown>> {
    return this.github.attempt(`PUT ${this.path}/pulls/${number}/merge`, {
      sha: head.sha,
      merge_method: 'squash',
    });
  }

  /** Asks `merge-async` for a squash, pinned likewise, and gives how it ended. */
  async mergeAsync({ number, head }: PullRequest): Promise<string> {
    interface Result {
      status?: string;
      details?: { uuid: string };
    }
    const route = `${this.path}/pulls/${number}/merge-async`;
    const answer = await this.github.attempt<Result>(`PUT ${route}`, {
      sha: head.sha,
      merge_method: 'squash',
    });
    if (answer.status === 404) throw new NotTried('the repository has no merge-async');
    if (!answer.data.details) throw new Refused(`PUT ${route}`, answer);
    let result = answer.data;
    if (result.status === 'pending') {
      const poll = (): Promise<Result> => this.github.send(`GET ${route}/${answer.data.details?.uuid ?? ''}`);
      result = await this.waitFor('the merge', poll, ({ status }) => status !== 'pending');
    }
    return result.status ?? '';
  }

  /** GitHub works a merge state out late, so this gives `wanted` as soon as it shows, or else the last one seen. */
  mergeState(pr: PullRequest, wanted: string): Promise<string> {
    const read = async (): Promise<string> =>
      (await this.github.read<{ mergeStateStatus: string }>(pr, 'PullRequest', 'mergeStateStatus'))
        .mergeStateStatus;
    return this.watch(read, (state) => state === wanted);
  }

  /** Reads until `isDone` or until the time is up, and gives the last value. */
  async watch<T>(read: () => Promise<T>, isDone: (value: T) => boolean, patience = PATIENCE): Promise<T> {
    const { connection, signal } = this.target;
    const deadline = connection.clock.now() + patience;
    for (;;) {
      signal?.throwIfAborted();
      const value = await read();
      if (isDone(value) || connection.clock.now() >= deadline) return value;
      await connection.clock.sleep(BETWEEN_READS);
    }
  }

  /** As `watch`, for what a probe cannot go on without. */
  async waitFor<T>(
    what: string,
    read: () => Promise<T>,
    isDone: (value: T) => boolean,
    patience = PATIENCE,
  ): Promise<T> {
    const value = await this.watch(read, isDone, patience);
    if (!isDone(value)) throw new Error(`waited ${patience / 1000} seconds for ${what}`);
    return value;
  }

  private settled(pr: Item): Promise<PullRequest> {
    return this.waitFor(
      'mergeability',
      () => this.reread(pr),
      ({ mergeable }) => mergeable !== null,
    );
  }

  private newName(): string {
    return `${PREFIX}${this.id}-${++this.made}`;
  }
}

/** For a request that some tokens and plans cannot make. */
export async function ifOffered<T>(request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (thrown) {
    if (thrown instanceof Refused && [403, 404, 422].includes(thrown.answer.status))
      throw new NotTried(thrown.message);
    throw thrown;
  }
}
