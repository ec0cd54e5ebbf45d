import * as z from 'zod';
import { messageOf, Mistake } from '../model/mistake.js';
import type { Board } from '../model/project.js';
import { timestamp, type Instant } from '../model/time.js';

const SCHEMA = 'agent-board/snapshot/v1';

// The file names what is read next, so a repository must be a name and nothing more.
const item = {
  repository: z.string().regex(/^[\w-]+\/(?!\.\.?$)[\w.-]+$/, 'expected OWNER/REPO'),
  number: z.int().min(1),
};
const state = z.enum(['open', 'closed', 'merged']);
const names = z.array(z.string());

const content = z.object({
  kind: z.enum(['issue', 'pull-request']),
  ...item,
  isPrivate: z.boolean(),
  title: z.string(),
  url: z.string(),
  author: z.string().nullable(),
  state,

  createdAt: z.number(),
  updatedAt: z.number(),
  closedAt: z.number().nullable(),
  isDraft: z.boolean(),
  labels: names,
  reviewers: names,
});

const board = z.object({
  id: z.string(),
  url: z.string(),
  title: z.string(),
  isPublic: z.boolean(),
  fields: z.array(z.object({ name: z.string(), type: z.string(), options: names })),
  items: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(['issue', 'pull-request', 'draft', 'redacted']),
      content: content.nullable(),
      values: z.record(z.string(), z.string()),
      linked: z.array(z.object({ ...item, state })),
      unread: names,
    }),
  ),
}) satisfies z.ZodType<Board>;

const snapshot = z.object({ schema: z.literal(SCHEMA), board });

/** A board as it stood, for a pass whose token cannot read Projects. */
export function writeSnapshot(saved: Board, now: Instant): string {
  return `${JSON.stringify({ schema: SCHEMA, savedAt: timestamp(now), board: saved }, null, 2)}\n`;
}

export function readSnapshot(text: string): Board {
  const refuse = (why: string): Mistake =>
    new Mistake(
      `The snapshot cannot be read: ${why}. Make one with "agent-board reconcile plan --save FILE".`,
    );
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (thrown) {
    // The parser's message quotes the file, which may be private.
    throw refuse(`it is not JSON${/ \(line .*\)$/.exec(messageOf(thrown))?.[0] ?? ''}`);
  }
  const { data, error } = snapshot.safeParse(json);
  if (data) return data.board;
  const [issue] = error.issues;
  throw refuse(`${issue?.path.join('.') || 'the file'}: ${issue?.message ?? ''}`);
}
