/** What the pass needs of a kind of request. A layer above this one can add a kind of its own to the table. */
import type { Subject } from '../../formats/log-entry.js';
import type { GitHub, Writer } from '../../github/client/client.js';
import type { Item } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { Log } from '../../model/log.js';
import type { Clock } from '../../model/time.js';
import type { Dispatcher } from '../../runs/gate.js';
import type { SupervisorSetup } from '../../settings/settings.js';
import type { Refused, RequestForm } from './validators/form.js';

export interface Writers {
  bot: Writer;
  dispatch: Writer;
}

/** What the executor works with. */
export interface Desk {
  github: GitHub;
  /** Absent in a preview. */
  writers?: Writers;
  clock: Clock;
  log: Log;
  setup: SupervisorSetup;
  /** Where every batch is recorded, and its caps are counted. */
  logIssue: Item;
  dispatcher: Dispatcher;
  /** The executor's own run. A terminal has none. */
  run?: { url: string; attempt: number };
  /** Reads the pass file's `budget.harnessRepositories`. Absent without `agent.passConfig`. */
  readHarness?: () => Promise<Known<string[]>>;
}

export interface RequestKind<Fields = unknown> extends RequestForm<Fields> {
  /**
   * Reads the evidence and decides. It writes nothing, and may throw a `GitHubError`. It runs for the whole batch
   * before the log entry, and again just before this request's own write. `ahead` are the requests, of this batch
   * or another executor's, that go first and that GitHub does not show yet.
   */
  prepare(fields: Fields, desk: Desk, ahead: readonly Subject[]): Promise<PreparedRequest | RefusedRequest>;
}

export interface RefusedRequest extends Refused {
  /** The rest of the batch goes ahead without it. */
  alone?: boolean;
}

export interface PreparedRequest {
  /** Gives the link for the log. A write that fails throws a `GitHubError`. */
  apply(writers: Writers): Promise<string | undefined>;
  /** Goes on its line in the log. */
  remark?: string;
  /** It stands as it was before the batch's first write, and is not prepared again. */
  settled?: boolean;
}

/** One request: `fields` are what its kind's schema gave. */
export interface Request {
  kind: RequestKind;
  fields: unknown;
}

export function subjectOf({ kind, fields }: Request): Subject {
  return { action: kind.action, ...kind.subject?.(fields) };
}

const GITHUBS_WORDS = /(GitHub (?:answered(?: \d+)?|did not answer)):.*/s;

/** A cause as the log issue may show it. GitHub's own words can echo the agent's, so only the step's log has them. */
export function postable(cause: string, log: Log): string {
  const ours = cause.replace(GITHUBS_WORDS, '$1');
  if (ours !== cause) log.warn(cause);
  return ours;
}
