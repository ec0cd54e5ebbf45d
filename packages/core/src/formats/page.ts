/** The poll's page as it is stored: its text, and a record of it for the next pass, amid whatever people wrote. */
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as z from 'zod';
import { SECTIONS } from '../model/entry.js';
import { unixLines } from '../text/line.js';

const instant = z.int().min(0).max(Date.UTC(9999, 0));
const count = z.int().min(0);

const entrySchema = z.object({
  repository: z.string().regex(/^[\w-]+\/[\w.-]+$/),
  number: count,
  kind: z.enum(['issue', 'pull-request']),
  isPrivate: z.boolean(),
  section: z.enum(SECTIONS),
  rule: z.string(),
  todo: z.string().optional(),
  whom: z.array(z.string()).optional(),
  rank: z.number().optional(),
  byStep: z.boolean().optional(),
  untilUpdated: z.boolean().optional(),
  since: instant,
  /** A digest of the section, the thing to do and the source's occasion. */
  occasion: z.string(),
  /** The last `occasion` of this item that Slack was told of. */
  told: z.string().optional(),
  title: z.string().optional(),
  detail: z.string().optional(),
  url: z.string().optional(),
  lane: z.object({ name: z.string(), apply: z.boolean() }).optional(),
});

const recordSchema = z.object({
  /** When it was last edited, and by which run. */
  at: instant,
  run: z.string().optional(),
  spend: z.string().optional(),
  /** The longest list, and the most entries that are recorded. */
  size: z.object({ listed: count, recorded: count }),
  entries: z.array(entrySchema),
  /** How many entries there are besides. */
  rest: z.array(z.object({ repository: z.string(), section: z.enum(SECTIONS), count })),
  /** Each repository, scope or item where the pass met an error. */
  unknown: z.array(z.string()),
  shard: z.object({ index: count, count: count.max(999) }).optional(),
  slackFailed: z.boolean().optional(),
});

/** `lines` holds a digest of each line that we wrote, to tell it from one that a person typed among them. */
const storedSchema = recordSchema.extend({ lines: z.array(z.string()) });

export type PageEntry = z.infer<typeof entrySchema>;
export type PageRecord = z.infer<typeof recordSchema>;

export interface StoredPage {
  /** What people wrote above the page or within it, and below it. */
  before: string;
  after: string;
  /** Absent before the first edit, or where it was damaged. */
  record?: PageRecord;
}

/** GitHub answers 200 to a body of over 65,536 characters, and stores nothing. */
export const MAX_PAGE = 65_000;

const START = '<!-- agent-board-page: the poll rewrites from here. Write above this line. -->';
const END = /^<!-- agent-board-page-end: v1 ([\w-]*) -->$/;
const MAX_INFLATED = 4 * 1024 * 1024;

export function shortDigest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 5);
}

export function readPage(body: string): StoredPage {
  const lines = unixLines(body).split('\n');
  const start = lines.findIndex((line) => line.trim() === START);
  const end = lines.findIndex((line, index) => index > start && END.test(line.trim()));
  const stored = unpack(END.exec(lines[end]?.trim() ?? '')?.[1]);
  // With no record nothing tells our lines from a person's, so all of them stay.
  if (!stored) return { before: textOf(lines), after: '' };

  const { lines: ours, ...record } = stored;
  const isTheirs = (line = ''): boolean => !ours.includes(shortDigest(line.trim()));
  // A blank line stays with the line above it.
  const within = lines
    .slice(start + 1, end)
    .filter((line, index, all) => isTheirs(line.trim() ? line : all[index - 1]));
  const above = [textOf(lines.slice(0, start + 1)), textOf(within)].filter(Boolean);
  return { before: above.join('\n\n'), after: textOf(lines.slice(end + 1)), record };
}

export function writePage({ before, after }: StoredPage, markdown: string, record: PageRecord): string {
  const lines = [...new Set(markdown.split('\n').map((line) => shortDigest(line.trim())))];
  // Parsing puts the keys in one order. Packed, a thousand entries fit, and no title can end the comment.
  const packed = deflateRawSync(JSON.stringify(storedSchema.parse({ ...record, lines }))).toString(
    'base64url',
  );
  return [before, START, markdown, `<!-- agent-board-page-end: v1 ${packed} -->`, after]
    .filter(Boolean)
    .join('\n\n');
}

function unpack(packed: string | undefined): z.infer<typeof storedSchema> | undefined {
  try {
    const json = inflateRawSync(Buffer.from(packed ?? '', 'base64url'), { maxOutputLength: MAX_INFLATED });
    return storedSchema.parse(JSON.parse(json.toString()));
  } catch {
    return undefined;
  }
}

function textOf(lines: readonly string[]): string {
  const theirs = lines.filter((line) => line.trim() !== START && !END.test(line.trim()));
  return theirs.join('\n').replace(/^\n+/, '').trimEnd();
}

export const DASHBOARD_NOTICE = 'The supervisor rewrites this page when the fleet changes.';

/** The supervisor's dashboard took the whole body while it had the issue to itself. It moves to a comment. */
export function withoutDashboard(body: string, footer: string): string {
  const text = unixLines(body);
  const ending = `${DASHBOARD_NOTICE}_\n\n${footer}`;
  const [start, end] = [text.search(/^## Fleet: /m), text.indexOf(ending)];
  return start >= 0 && end > start ? text.slice(0, start) + text.slice(end + ending.length) : text;
}
