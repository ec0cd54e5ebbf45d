import { Notifications, Simulator, type Item, type TokenOptions } from '@agent-board/simulator';
import { inboxStateSchema, type InboxState } from '../../src/formats/poll-state.js';
import { connect } from '../../src/github/client/client.js';
import { runInbox } from '../../src/poll/inbox/pass.js';
import { Dispatcher, readPace, WriteBudget } from '../../src/runs/gate.js';
import { withBot } from '../../src/settings/read-config.js';
import { pollSettings } from '../config/builders.js';

export const BOT = 'acme-bot';

export interface PassOptions {
  preview?: boolean;
  /** In place of what the last pass left. */
  state?: InboxState;
  maxWrites?: number;
  maxRequests?: number;
  watched?: string[];
  seenPublicly?: boolean;
  token?: TokenOptions;
}

/** `app` is followed, runs start in `ops`, and `lib` is someone else's. `keys` are those of agent-board.json. */
export function scene(keys: object = {}, fixBounds: string[] = []) {
  const sim = new Simulator({ rateLimits: false });
  const ops = sim.repository('acme/ops');
  ops.workflow('dispatch.yml', {
    inputs: ['task', 'repo', 'item', 'kind', 'pool'],
    runName: ({ kind, repo, item }) => `${kind} ${repo}#${item}`,
  });
  const read = pollSettings({ dispatchWorkflow: 'dispatch.yml', ...keys }, { fixBounds });
  const settings = { ...read, config: withBot(read.config, BOT) };
  const token = sim.connection(BOT);
  let carried: InboxState = {};

  async function pass({ preview, maxWrites, maxRequests, ...options }: PassOptions = {}) {
    const { clock } = sim;
    const connection = options.token ? sim.connection(BOT, options.token) : token;
    const { github, writer } = connect({ ...connection, maxRequests });
    sim.forgetRequests();
    const result = await runInbox({
      github,
      hands: preview ? undefined : { github, writer, clock, bot: BOT, footer: settings.config.generatedBy },
      dispatcher: new Dispatcher(github, clock, settings.config),
      budget: new WriteBudget(maxWrites),
      clock,
      settings,
      followed: settings.config.follow,
      pace: () => readPace(github, settings, clock.now()),
      watched: options.watched ?? [],
      seenPublicly: options.seenPublicly ?? false,
      state: options.state ?? carried,
    });
    carried = inboxStateSchema.parse(JSON.parse(JSON.stringify(result.state)));
    return { ...result, state: carried, steps: result.decisions.map(({ step, rule }) => `${step} ${rule}`) };
  }

  return {
    sim,
    ops,
    pass,
    app: sim.repository('acme/app'),
    lib: sim.repository('other/lib'),
    notifications: sim.part(Notifications),
    /** The inputs of each run that was started. */
    runs: () => ops.dispatches.map(({ inputs }) => inputs),
  };
}

/** The JSON of each claim and marker that the bot wrote on an item. */
export function records({ comments }: Item): Record<string, unknown>[] {
  return comments.flatMap(({ author, body }) => {
    const json = /^<!-- [\w-]+: (.*) -->/.exec(body)?.[1];
    return author.login === BOT && json ? [JSON.parse(json) as Record<string, unknown>] : [];
  });
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
