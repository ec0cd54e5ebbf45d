/** The poll as the inbox's tests look at it. */
import { Notifications, type Item } from '@agent-board/simulator';
import {
  inboxStateSchema,
  POLL_STATE_FILE,
  writePollState,
  type InboxState,
} from '../../../src/formats/poll-state.js';
import { BOT } from '../../cast.js';
import { Scene } from '../../scene.js';

/** Seconds to the next pass, after one that met something new or left something to do. */
const SOON = 300;

/** `state` is carried in place of what the last pass left. */
type PassOptions = Parameters<Scene['poll']>[0] & { state?: InboxState };

/** A poll whose output is not public, unless it is given a `run`. */
async function inboxPass(scene: Scene, { state, ...options }: PassOptions = {}) {
  if (state) scene.carried.poll = { [POLL_STATE_FILE]: writePollState({ ...state, interval_seconds: SOON }) };
  const report = await scene.poll({ run: null, localState: true, ...options });
  return {
    ...report,
    steps: report.decisions.map(({ step, rule }) => `${step} ${rule}`),
    active: report.next_due_seconds === SOON,
    state: inboxStateSchema.parse(JSON.parse(scene.carried.poll[POLL_STATE_FILE] ?? '{}')),
  };
}

/** A scene's parts, with `lib`, which is someone else's. `keys` are those of agent-board.json. */
export function withInbox(keys: object = {}, fixBounds?: string) {
  const scene = new Scene(keys, { rateLimits: false });
  const { sim, app, ops } = scene;
  if (fixBounds) {
    scene.files['fix.toml'] = fixBounds;
    scene.paths.fixBounds = ['fix.toml'];
  }
  return {
    sim,
    app,
    ops,
    lib: sim.repository('other/lib'),
    notifications: sim.part(Notifications),
    pass: (options?: PassOptions) => inboxPass(scene, options),
    endRuns: () => scene.dispatches.forEach(({ run }) => run.finish()),
    /** The inputs of each run that was started. */
    runs: () => scene.dispatches.map(({ inputs }) => inputs),
    /** The last pass's requests, less those that every poll makes. */
    requests: () => sim.requests.filter(({ name }) => !['Viewer', 'OpenPullRequests'].includes(name)),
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
