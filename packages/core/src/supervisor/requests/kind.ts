/** What the pass needs of a kind of request. A layer above this one can add a kind of its own to the table. */
import type { Applying } from '../../context.js';
import type { Subject } from '../../formats/log-entry.js';
import type { Item } from '../../model/item.js';
import type { Log } from '../../model/log.js';
import type { Pass } from '../../runs/gate.js';
import { itemAt } from '../../settings/fields.js';
import type { SupervisorSettings } from '../../settings/settings.js';
import type { Refused, RequestForm } from './validators/form.js';

/** What the executor works with. */
export type Executor = Pass<SupervisorSettings>;

export interface RequestKind<Fields = unknown> extends RequestForm<Fields> {
  /**
   * Reads the evidence and decides. It writes nothing, and may throw a `GitHubError`. It runs for the whole batch
   * before the log entry, and again just before this request's own write. `ahead` are the requests, of this batch
   * or another executor's, that go first and that GitHub does not show yet.
   */
  prepare(
    fields: Fields,
    executor: Executor,
    ahead: readonly Subject[],
  ): Promise<PreparedRequest | RefusedRequest>;
}

export interface RefusedRequest extends Refused {
  /** The rest of the batch goes ahead without it. */
  alone?: boolean;
}

export interface PreparedRequest {
  /** Gives the link for the log. A write that fails throws a `GitHubError`. */
  apply(executor: Applying<Executor>): Promise<string | undefined>;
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

/** Where every batch is recorded and its caps are counted. With the agent off, that is beside the nudges' ledger. */
export function logIssueOf({ supervisor: { agent, nudges } }: SupervisorSettings): Item {
  const address = agent?.log ?? nudges.issue;
  if (!address) throw new Error('A batch was made with neither an agent nor nudges.');
  return itemAt(address);
}
