/** What people had said by some moment, and what the bot had recorded of it. */
import { DAY, type Comment, type Item } from '@agent-board/simulator';
import { MENTION, OPERATOR, REVIEWER, WRITERS } from '../cast.js';
import type { Entry } from '../journal.js';
import type { Command } from '../people/acts.js';
import type { Stage } from '../stage.js';
import { bodyOf, lastRead, makerOf } from './record.js';

/** What a request could see: all with a lower number, but for what a lagging list left out. */
export type View = Pick<Entry, 'order' | 'horizon' | 'at'>;

export function shows(
  { order, horizon }: View,
  { id, createdAt }: { id: number; createdAt: number },
): boolean {
  return id < order && createdAt <= horizon;
}

export function withoutLag(view: View): View {
  return { order: view.order, at: view.at, horizon: Infinity };
}

/** As a marker names a comment or a review. */
export function keyOf({ url }: { url: string }): string {
  return url.slice(url.indexOf('#') + 1);
}

/** Whether someone else had edited this text, or resolved this thread. */
export function isSpoiled({ spoiled }: Stage, what: object, { order }: Pick<View, 'order'>): boolean {
  return (spoiled.get(what) ?? Infinity) < order;
}

/** The same pass's last read of all that was said on an item, by one of these queries. */
export function lastReadOf({ pass, order }: Entry, item: Item, ...queries: string[]): Entry | undefined {
  return pass.entries.findLast(
    ({ name, params, order: earlier }) =>
      earlier < order &&
      queries.includes(name) &&
      `${String(params.owner)}/${String(params.repo)}#${String(params.number)}` === item.reference,
  );
}

/** The read that a command's write rests on. A stop and a pause that is put back rest on other reads. */
export function readForCommand(stage: Stage, write: Entry, item: Item): Entry | undefined {
  const read = lastReadOf(write, item, 'Thread', 'IssueFacts');
  const pr = stage.pullRequests.find((one) => one === item);
  const detailed = (pr && lastRead(write, pr)?.order) ?? 0;
  return read?.name === 'Thread' && read.order > detailed ? read : undefined;
}

export function repliesTo({ journal }: Stage, { item, post }: Command): Comment[] {
  return item.comments.filter(
    (comment) => comment.firstBody.includes(`"command:${keyOf(post)}"`) && makerOf(journal.entries, comment),
  );
}

/** What a reply recorded at that moment. A claim that was withdrawn records nothing. */
export function stateOf(
  { journal }: Stage,
  reply: Comment,
  { order }: Pick<View, 'order'>,
): string | undefined {
  const edit = journal.entries.findLast(
    (entry) => entry.applied && entry.order < order && entry.path.endsWith(`/comments/${reply.id}`),
  );
  return /^<!--.*"state":"(\w+)"/.exec(edit ? String(bodyOf(edit).body) : reply.firstBody)?.[1];
}

/** The earliest reply that stands. */
export function recordOf(
  stage: Stage,
  command: Command,
  view: View,
): { id: number; state: string } | undefined {
  return repliesTo(stage, command)
    .filter((reply) => shows(view, reply))
    .flatMap((reply) => {
      const state = stateOf(stage, reply, view);
      return state ? { id: reply.id, state } : [];
    })[0];
}

export function isClaimed(stage: Stage, command: Command, view: View): boolean {
  return ['taking', 'taken'].includes(recordOf(stage, command, view)?.state ?? '');
}

/** In the right place, and by someone who may give it. The operator owns every pull request here. */
export function isPermitted({ page }: Stage, { verb, item, post }: Command): boolean {
  const responsible = [OPERATOR, REVIEWER];
  const who: Record<string, string[]> =
    item === page
      ? { pause: WRITERS, resume: [OPERATOR] }
      : { fix: responsible, retry: responsible, hold: WRITERS, stop: WRITERS };
  return who[verb]?.includes(post.author.login) ?? false;
}

/** The permitted commands that count at that moment: those that are claimed, and those that still wait for that. */
export function commandsOn(stage: Stage, item: Item, verbs: string[], view: View): Command[] {
  return stage.commands.filter((command) => {
    const { verb, post } = command;
    if (command.item !== item || !verbs.includes(verb) || !shows(view, post)) return false;
    if (!isPermitted(stage, command)) return false;
    if (recordOf(stage, command, view)) return isClaimed(stage, command, view);
    return !isSpoiled(stage, post, view) && view.at - post.createdAt < DAY;
  });
}

/** What the operator wrote as a person, less their commands. */
export function answersOn(
  { pullRequests, commands, journal }: Stage,
  item: Item,
): Pick<Comment, 'id' | 'body'>[] {
  const reviews = pullRequests.find((pr) => pr === item)?.reviews ?? [];
  return [...item.comments, ...reviews, ...reviews.flatMap(({ comments }) => comments)]
    .filter(({ author, body }) => author.login === OPERATOR && body !== '')
    .filter(({ body }) => !body.startsWith(MENTION) && !body.includes('<!--'))
    .filter((said) => !commands.some(({ post }) => post === said) && !makerOf(journal.entries, said))
    .sort((a, b) => a.id - b.id);
}
