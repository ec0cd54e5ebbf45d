/** The executor's comment on the log issue. The caps, and whether a result was applied, are read back from these. */
import { sameAccount, type Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import type { Item } from '../model/item.js';
import { oneLine, unixLines } from '../text/line.js';

const OPENING = 'Supervisor [run](';
const NO_ITEM = 'configured target';
const NOTHING = '- no action requested';
const REFUSED = '- refused the whole batch: ';
const NOT_ATTEMPTED = 'not attempted';

/** What a request is about. None of it is free text of the agent's. */
export interface Subject {
  action: string;
  item?: Item;
  /** Safe Markdown on one line, such as `triage, small, no-plan`. */
  detail?: string;
}

export type RequestProgress =
  | { state: 'starting' | 'not attempted' }
  | { state: 'done'; link?: string }
  | { state: 'failed'; cause: string; link?: string };

export type LogLine = Subject & RequestProgress;

/** Where a batch came from. */
export type BatchSource =
  /** The agent's comment, or the run that gave its file. A URL that is not valid is left out. */
  | { from: 'agent'; url?: string }
  /** A file that no run gave. */
  | { from: 'file'; digest: string }
  /** No agent asked: the requests follow from the health report. */
  | { from: 'health' };

export interface Heading {
  /** A terminal has no run. */
  runUrl?: string;
  source: BatchSource;
}

export function writeEntry(heading: Heading, lines: readonly LogLine[]): string {
  return [writeHeading(heading), ...(lines.length > 0 ? lines.map(writeLine) : [NOTHING])].join('\n');
}

export function writeRefusal(heading: Heading, reason: string): string {
  return `${writeHeading(heading)}\n${REFUSED}${oneLine(reason)}`;
}

function writeHeading({ runUrl = '', source }: Heading): string {
  return `${OPENING}${runUrl}), ${writeSource(source)}:`;
}

function writeSource(source: BatchSource): string {
  if (source.from === 'health') return 'from the health report';
  if (source.from === 'file') return `requests of the file sha256:${source.digest}`;
  return source.url ? `[requests](${source.url})` : 'requests';
}

/** The space before `#` keeps each entry from showing in the item's timeline. */
export function writeLine(line: LogLine): string {
  const target = line.item ? `${line.item.repository} #${line.item.number}` : NO_ITEM;
  const detail = line.detail ? ` (${line.detail})` : '';
  return oneLine(`- \`${line.action}\` ${target}${detail}: ${writeProgress(line)}`);
}

function writeProgress(progress: RequestProgress): string {
  if (progress.state === 'done') return `done, ${progress.link ?? ''}`;
  if (progress.state === 'failed') return `failed (${progress.cause}), ${progress.link ?? ''}`;
  return progress.state;
}

export interface LogEntry {
  comment: Comment;
  /** Names the result that it applied. A refusal applied none. */
  applied?: string;
  /** The action of each request that has, or may have, reached GitHub. */
  spent: string[];
  /** The requests whose outcome is not recorded yet. */
  starting: Subject[];
  /** Someone else changed it, so it may say less than it did. */
  editedByOther: boolean;
}

const ACTION = /^- `(\w+)` /;
const STARTING = /^- `(\w+)` (?:([\w.-]+\/[\w.-]+) #(\d+)|configured target)(?: \((.*)\))?: starting$/;

export function readEntry(comment: Comment, bot: Login): LogEntry | undefined {
  if (!sameAccount(comment.author, bot)) return undefined;
  const editedByOther = comment.edit !== null && !sameAccount(comment.edit.by, bot);
  // An edit that puts words before the opening must not hide the entry.
  if (!(editedByOther ? comment.body.includes(OPENING) : comment.body.startsWith(OPENING))) return undefined;

  const [heading = '', ...lines] = unixLines(comment.body)
    .split('\n')
    .map((line) => line.trimEnd());
  const attempted = lines.filter((line) => !line.endsWith(`: ${NOT_ATTEMPTED}`));
  return {
    comment,
    applied: lines[0]?.startsWith(REFUSED) ? undefined : resultNamedBy(heading),
    spent: attempted.flatMap((line) => ACTION.exec(line)?.[1] ?? []),
    starting: lines.flatMap(startingIn),
    editedByOther,
  };
}

/** What an entry that applied this source has as `applied`. */
export function resultOf(source: BatchSource): string | undefined {
  return resultNamedBy(writeHeading({ source }));
}

/** By id alone, which outlasts a repository's renaming. */
function resultNamedBy(heading: string): string | undefined {
  return /(issuecomment-\d+|actions\/runs\/\d+|sha256:[\da-f]+)\)?:$/.exec(heading)?.[1];
}

function startingIn(line: string): Subject[] {
  const [, action, repository, number, detail] = STARTING.exec(line) ?? [];
  if (!action) return [];
  return [{ action, item: repository ? { repository, number: Number(number) } : undefined, detail }];
}
