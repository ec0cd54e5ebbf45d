/** A small organization on the simulator, and the poll to run over it. */
import { Simulator } from '@agent-board/simulator';
import type { CarriedFiles, Context } from '../../src/context.js';
import { connect } from '../../src/github/client/client.js';
import { known } from '../../src/model/known.js';
import { MINUTE } from '../../src/model/time.js';
import { poll, type PollOptions } from '../../src/poll/pass.js';
import { DEFAULT_PATHS } from '../../src/settings/load.js';

export const BOT = 'acme-bot';
export const OPERATOR = 'operator';

type Repository = ReturnType<Simulator['repository']>;
export type Pull = ReturnType<Repository['pullRequest']>;

export interface PassOptions extends PollOptions {
  apply?: boolean;
  /** Whose token it runs with. */
  as?: string;
  token?: Parameters<Simulator['token']>[1];
  maxRequests?: number;
  runNumber?: number;
  /** The calling repository. */
  from?: string;
}

const SETTINGS = {
  operator: OPERATOR,
  bot: BOT,
  follow: ['acme/app'],
  dispatchRepo: 'acme/ops',
  dispatchWorkflow: 'dispatch.yml',
};

export class Fleet {
  readonly sim = new Simulator();
  readonly app = this.sim.repository('acme/app');
  readonly ops = this.sim.repository('acme/ops');
  readonly files: Record<string, string> = {};
  readonly logged: string[] = [];
  carried: CarriedFiles = {};

  /** `settings` holds keys of agent-board.json. */
  constructor(public settings: object = {}) {
    this.ops.workflow('dispatch.yml', {
      inputs: ['task', 'repo', 'item', 'kind', 'pool'],
      runName: ({ kind, repo, item, pool }) => `${kind} ${repo}#${item}${pool ? ` (${pool})` : ''}`,
    });
  }

  /** The bot's pull request from its fork, with no check or review yet. */
  open(options: Parameters<Repository['pullRequest']>[0] = {}, repository = this.app): Pull {
    return repository.pullRequest({ author: BOT, fork: true, ...options });
  }

  /** Approved and green. */
  ready(...options: Parameters<Fleet['open']>): Pull {
    return this.open(...options)
      .check('ci')
      .approve(OPERATOR);
  }

  red(...options: Parameters<Fleet['open']>): Pull {
    return this.open(...options).check('ci', 'failure');
  }

  later(milliseconds = MINUTE): this {
    this.sim.clock.advance(milliseconds);
    return this;
  }

  get dispatches() {
    return this.ops.dispatches;
  }

  /** The newest round's run ends. */
  finishRound(conclusion: 'success' | 'failure' | 'cancelled' = 'success'): this {
    this.later().dispatches.at(-1)!.run.finish(conclusion);
    return this.later();
  }

  /** The names of the writes that the last pass made. */
  get writes(): string[] {
    return this.sim.writes.map(({ name }) => name);
  }

  context({
    apply = true,
    as = BOT,
    token,
    maxRequests,
    runNumber = 1,
    from = 'acme/ops',
  }: PassOptions = {}): Context {
    const { github, writer } = connect({ ...this.sim.connection(as, token), maxRequests });
    const files = {
      [DEFAULT_PATHS.config]: JSON.stringify({ ...SETTINGS, ...this.settings }),
      ...this.files,
    };
    const bytes = (path: string) => (path in files ? Buffer.from(files[path]) : null);
    const note = (line: string) => void this.logged.push(line);
    return {
      github,
      writers: apply ? { bot: writer, dispatch: writer } : undefined,
      clock: this.sim.clock,
      log: { info: note, warn: note },
      settings: { read: async (paths) => new Map(paths.map((path) => [path, bytes(path)])) },
      carrier: { load: async () => known(this.carried), save: async (saved) => void (this.carried = saved) },
      repository: from,
      run: { id: 1, number: runNumber, attempt: 1, url: '', workflow: 'poll.yml', event: 'schedule' },
    };
  }

  async poll(options: PassOptions = {}) {
    this.sim.forgetRequests();
    return poll(this.context(options), options);
  }

  /** Runs a pass, and gives its decision on one pull request. */
  async decide(pr: Pull, options: PassOptions = {}) {
    const { decisions } = await this.poll(options);
    return decisions.find(
      ({ repository, number }) => repository === pr.repository.fullName && number === pr.number,
    )!;
  }
}

/** The JSON of each of a pull request's markers, oldest first. */
export function markersOf(pr: Pull) {
  return pr.comments.flatMap(({ body }) => {
    const json = /^<!-- tracker-poll: (.*) -->/.exec(body)?.[1];
    return json ? [JSON.parse(json)] : [];
  });
}

/** A marker as the original program writes it. */
export function marker(fields: object): string {
  return `<!-- tracker-poll: ${JSON.stringify(fields)} -->\nSome text.\n\nGenerated-by: elsewhere`;
}

export const saying = (text: string) => ({
  asymmetricMatch: (actual: unknown) => String(actual).includes(text),
  toString: () => `saying ${text}`,
});
