/** What a dispatched run leaves behind: its title, and its one comment with what it cost. */
import { sameAccount, type Login } from '../model/account.js';
import { isEditedByOther, type Comment } from '../model/issue.js';
import { sameItem, type Item } from '../model/item.js';
import { RUN_KINDS, type Run, type RunKind } from '../model/run.js';
import { timestamp, type Instant } from '../model/time.js';
import { cut, oneLine, unixLines } from '../text/line.js';
import { fromInline, inline } from '../text/markdown.js';
import { WALLS, type AgentResult } from './result.js';

/** What a dispatched run's title says: `KIND OWNER/REPO#N`, then ` (POOL)` if it was given one. */
export interface RunTitle {
  kind: RunKind;
  item: Item;
  pool?: string;
}

export function readRunTitle(title: string): RunTitle | undefined {
  const [, word, repository, number, pool] =
    /^(\w+) ([\w.-]+\/[\w.-]+)#(\d+)(?: \(([^()]+)\)$| |$)/.exec(title) ?? [];
  const kind = RUN_KINDS.find((known) => known === word);
  return kind && repository ? { kind, item: { repository, number: Number(number) }, pool } : undefined;
}

/** The first of these runs whose title names this item and, where `kinds` are given, one of them. */
export function runOn<R extends Pick<Run, 'title'>>(
  item: Item,
  runs: readonly R[],
  kinds?: readonly string[],
): R | undefined {
  return runs.find((run) => {
    const title = readRunTitle(run.title);
    return title && sameItem(title.item, item) && (kinds?.includes(title.kind) ?? true);
  });
}

export interface RunCost {
  usd: number;
  /** The run cost at least this much. */
  partial: boolean;
}

export interface RunRecord {
  /** The workflow run's id. */
  run: number;
  /** The id of the artifact that the cost was read from. Each attempt of the agent uploads its own. */
  artifact?: number;
  cost?: RunCost;
  wall?: RunWall;
}

export interface RunWall {
  kind: (typeof WALLS)[number];
  resetsAt?: Instant;
}

export interface PostedRecord extends RunRecord {
  at: Instant;
}

const RUN_LINE = /^<!-- agentic-job-run: (\d+) -->$/gm;
const COST_LINE = /^<!-- agentic-job-cost: (\d+) usd=(\d{1,9}(?:\.\d+)?) partial=(true|false) -->$/gm;
const ARTIFACT_LINE = /^<!-- agent-board-artifact: (\d+) id=(\d+) -->$/gm;
const WALL_LINE = /^<!-- agent-board-wall: (\d+) (\w+)(?: resets=(\S+))? -->$/gm;

export function writeRunRecord({ run, artifact, cost, wall }: RunRecord): string {
  const resets = wall?.resetsAt ? ` resets=${timestamp(wall.resetsAt)}` : '';
  return [
    cost && artifact && `<!-- agent-board-artifact: ${run} id=${artifact} -->`,
    wall && `<!-- agent-board-wall: ${run} ${wall.kind}${resets} -->`,
    cost && `<!-- agentic-job-cost: ${run} usd=${cost.usd.toFixed(4)} partial=${String(cost.partial)} -->`,
    `<!-- agentic-job-run: ${run} -->`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The runs that a comment names. Only the bot's own comment can be believed. */
export function readRunRecords(body: string): RunRecord[] {
  const text = unixLines(body);
  const costs = new Map<string | undefined, RunCost>();
  for (const [, run, usd, partial] of text.matchAll(COST_LINE)) {
    costs.set(run, { usd: Number(usd), partial: partial === 'true' });
  }
  const walls = new Map<string | undefined, RunWall>();
  for (const [, run, word, resets = ''] of text.matchAll(WALL_LINE)) {
    const kind = WALLS.find((known) => known === word);
    if (kind) walls.set(run, { kind, resetsAt: Date.parse(resets) || undefined });
  }
  const artifacts = new Map(Array.from(text.matchAll(ARTIFACT_LINE), ([, run, id]) => [run, Number(id)]));
  return Array.from(text.matchAll(RUN_LINE), ([, run]) => ({
    run: Number(run),
    artifact: artifacts.get(run),
    cost: costs.get(run),
    wall: walls.get(run),
  }));
}

/** The records that can be believed: in the bot's comments, where nobody else has changed them. */
export function recordsIn(comments: readonly Comment[], bot: Login): PostedRecord[] {
  return comments
    .filter((comment) => sameAccount(comment.author, bot) && !isEditedByOther(comment))
    .flatMap(({ body, edit, createdAt }) =>
      readRunRecords(body).map((record) => ({ ...record, at: edit?.at ?? createdAt })),
    );
}

/**
 * One cost for each attempt. A re-run of the delivery alone records its attempt's cost a second time, from the same
 * artifact. Where notes name none, only their amounts tell the attempts apart.
 */
export function costsIn(records: readonly RunRecord[]): RunCost[] {
  const costs = records.flatMap(({ run, artifact, cost }) =>
    cost ? [[`${run} ${artifact ?? cost.usd}`, cost] as const] : [],
  );
  return [...new Map(costs).values()];
}

export function isQuotaWall({ wall }: RunRecord): boolean {
  return wall?.kind === 'quota';
}

const REFUSED = '<!-- agent-board-delivery: refused -->';

export interface DeliveryNote extends RunRecord {
  /** Safe Markdown. */
  text: string;
  /** The run was paid for and delivered nothing, so a re-run may try again. */
  refused: boolean;
}

export function writeDeliveryNote(note: DeliveryNote, footer: string): string {
  const hidden = [...(note.refused ? [REFUSED] : []), writeRunRecord(note)].join('\n');
  return [note.text, hidden, footer].join('\n\n');
}

/** The note that says a run's work was delivered. One that says it was refused leaves a re-run free to try again. */
export function deliveryOf(comments: readonly Comment[], bot: Login, run: number): Comment | undefined {
  return comments.find(
    ({ author, body }) =>
      sameAccount(author, bot) &&
      !body.includes(REFUSED) &&
      readRunRecords(body).some((record) => record.run === run),
  );
}

/** The first sentence of a note whose run had no commit to push. */
export const CHANGED_NOTHING = 'The agent changed nothing.';

export function hasChangedNothing(comments: readonly Comment[], bot: Login, run: number): boolean {
  const note = deliveryOf(comments, bot, run);
  return note !== undefined && !isEditedByOther(note) && note.body.startsWith(CHANGED_NOTHING);
}

const UNFINISHED = /^The agent (?:asks|did not finish \(([\w-]+)\)): (.*)/;

export function unfinishedLine({ outcome, reason }: Pick<AgentResult, 'outcome' | 'reason'>): string {
  const { words, asks } = ownWordsIn(reason);
  const opening = outcome === 'blocked' && asks ? 'asks' : `did not finish (${outcome})`;
  return `The agent ${opening}: ${inline(cut(words, 1000))}`;
}

/** A reason without the goal runner's opening, and without the word by which an agent marks a question. */
function ownWordsIn(reason: string): { words: string; asks: boolean } {
  const said = reason.replace(/^The agent is blocked: /, '');
  return { words: said.replace(/^decision\b[\s:-]*(?=[^\s:-])/i, ''), asks: /^decision\b|\?$/i.test(said) };
}

/** What the agent needs of a person, where the last run since a time ended blocked. */
export function questionIn(
  comments: readonly Comment[],
  bot: Login,
  since: Instant,
): { text: string; url: string } | undefined {
  const note = comments.findLast(
    (comment) => comment.createdAt > since && recordsIn([comment], bot).length > 0,
  );
  const text = note && readNoteText(note.body).blocked;
  return note && text ? { text, url: note.url } : undefined;
}

/** A run's note, read back. */
export interface NoteText {
  /** The number of the pull request that it opened. */
  opened?: number;
  /** All that it says before the run's address: safe Markdown. */
  words: string;
  /** Why it ended as it did, as one line of plain text. */
  summary: string;
  /** What it needs of a person, where it ended blocked; and that again, where it is a decision. */
  blocked?: string;
  question?: string;
}

/** Our own sentences come first in a note, so nothing that the agent wrote after them can pass for one. */
export function readNoteText(body: string): NoteText {
  const text = unixLines(body);
  const end = text.lastIndexOf('Run: http');
  const words = (end < 0 ? text.replace(/\n\n<!-- agent[^]*/, '') : text.slice(0, end)).trim();
  const opening = words.split('\n\n', 2);
  const [line, outcome, reason] = opening.map((part) => UNFINISHED.exec(part)).find(Boolean) ?? [];
  const said = ownWordsIn(fromInline(reason ?? oneLine(opening.join(' '))));
  const summary = said.words.replace(/\.$/, '');
  const asks = line !== undefined && (outcome === undefined || (outcome === 'blocked' && said.asks));
  return {
    opened: Number(/^Opened \S+\/pull\/(\d+)/.exec(words)?.[1]) || undefined,
    words,
    summary,
    blocked: asks || outcome === 'blocked' ? said.words : undefined,
    question: asks ? summary : undefined,
  };
}

/** The issue that the bot opened this pull request for, as deliver's first line of the description names it. */
export function originOf(pr: Item & { author: Login | null; body: string }, bot: Login): Item | undefined {
  const number = sameAccount(pr.author, bot) ? /^Closes #(\d{1,9})\r?$/m.exec(pr.body)?.[1] : undefined;
  return number ? { repository: pr.repository, number: Number(number) } : undefined;
}

/** It follows a description's first line, so that a pull request's owner is known with no further read. */
export function admitterLine(login: Login): string {
  return `<!-- agent-board-admitted-by: ${login} -->`;
}

/** Who admitted the issue that the bot opened this pull request for. */
export function admitterOf(
  { author, body = '' }: { author: Login | null; body?: string },
  bot: Login | undefined,
): Login | undefined {
  return sameAccount(author, bot)
    ? /^Closes #\d+\r?\n<!-- agent-board-admitted-by: ([\w-]+) -->/.exec(body)?.[1]
    : undefined;
}
