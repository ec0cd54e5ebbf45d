/** Promises 2, 6 and 8 for commands: each has one effect at most, a stranger's has none, and a writer's is answered. */
import { DAY, HOUR, type Item } from '@agent-board/simulator';
import { HOLD, PAUSED, STRANGER, WRITERS } from '../cast.js';
import type { Entry } from '../journal.js';
import type { Command } from '../people/acts.js';
import type { Stage } from '../stage.js';
import { holdEvents } from './look.js';
import { isPaused } from './pause.js';
import { makerOf, type Verdicts } from './record.js';
import {
  isClaimed,
  isPermitted,
  isSpoiled,
  lastReadOf,
  readForCommand,
  recordOf,
  repliesTo,
  shows,
  withoutLag,
  type View,
} from './said.js';
import { standingHolds } from './signs.js';

const EFFECTS: Record<string, string[]> = {
  LabeledEvent: ['hold', 'stop', 'pause'],
  UnlabeledEvent: ['retry', 'fix', 'resume'],
};

export function judgeCommands(stage: Stage, verdicts: Verdicts): void {
  const { fleet, journal, commands, page, pullRequests, sim } = stage;
  if (!fleet.people) return;
  const end: View = { order: Infinity, horizon: Infinity, at: sim.clock.now() };
  verdicts.reached(`a bot that is ${stage.bot.endsWith('[bot]') ? 'an App' : 'the operator'}`);
  const written = JSON.stringify(journal.entries.filter(({ write }) => write).map(({ body }) => body));
  for (const command of commands) {
    const { post, stamp } = command;
    if (WRITERS.includes(post.author.login)) judgeReplies(stage, command, end, verdicts);
    // The review App gives feedback, so its review's text may go along with a round.
    else if (
      repliesTo(stage, command).length > 0 ||
      (post.author.login === STRANGER && written.includes(stamp))
    )
      verdicts.broke(6, `the command of ${post.author.login} caused a write: ${post.url}`);
  }

  for (const item of [page, ...pullRequests]) {
    const replies = commands.flatMap((command) => (command.item === item ? repliesTo(stage, command) : []));
    const claims = item.comments.filter(
      (one) => one.firstBody.includes('"command:') && makerOf(journal.entries, one),
    );
    if (claims.length > replies.length)
      verdicts.broke(6, `${item.reference} has a reply to what was no command`);
    judgeLabels(stage, item, verdicts);
  }

  if (isPaused(stage, end) && !page.hasLabel(PAUSED)) verdicts.broke(4, 'a pause stands without its label');
  for (const pr of pullRequests.filter(({ state }) => state === 'open'))
    if (standingHolds(stage, pr, end).length > 0 && !pr.hasLabel(HOLD))
      verdicts.broke(4, `a hold of ${pr.reference} stands without its label`);
}

function judgeReplies(stage: Stage, command: Command, end: View, verdicts: Verdicts): void {
  const { post, item, verb } = command;
  for (const reply of repliesTo(stage, command)) {
    const read = lastReadOf(makerOf(stage.journal.entries, reply) as Entry, item, 'Thread');
    if (!read || recordOf(stage, command, read)) verdicts.broke(2, `${post.url} got a second reply`);
    else if (isSpoiled(stage, post, read))
      verdicts.broke(6, `${post.url} counted, though another had edited it`);
    else if (read.at - post.createdAt > DAY + HOUR)
      verdicts.broke(2, `${post.url} counted, though it was old`);
    else if (recordOf(stage, command, { ...end, order: reply.id }))
      verdicts.raced('two passes each replied to a command');
  }

  const state = recordOf(stage, command, end)?.state;
  const isDue = !isSpoiled(stage, post, end) && stage.restedFrom - post.createdAt < DAY - HOUR;
  if (state === 'taking' || (!state && isDue))
    verdicts.broke(8, `${post.url} was neither taken nor answered`);
  if (state === 'taken' && !isPermitted(stage, command))
    verdicts.broke(4, `${post.url} was taken, though not permitted`);
  if (state === 'taken') verdicts.reached(`/bot ${verb} taken`);
  if (state === 'answered') verdicts.reached(verb === 'why' ? '/bot why answered' : 'a command refused');
  if (!state && isSpoiled(stage, post, end)) verdicts.reached('a command that another edited, ignored');

  const [first] = repliesTo(stage, command);
  if (state === 'taken' && first && makerOf(stage.journal.entries, first)?.pass.end === 'crashed')
    verdicts.reached('a command whose pass crashed, taken');
}

/** Each change of a label that is made for a command uses up one that is claimed and unfinished. */
function judgeLabels(stage: Stage, item: Item, verdicts: Verdicts): void {
  const events = holdEvents(item, item === stage.page ? PAUSED : HOLD);
  const effects = new Map<Command, (typeof events)[number]>();
  for (const event of events) {
    const write = makerOf(stage.journal.entries, event);
    const read = write && readForCommand(stage, write, item);
    if (write && !read && item === stage.page) verdicts.reached('a pause put back');
    if (!write || !read || isPutBack(write, read)) continue;
    const open = stage.commands.filter(
      (command) =>
        command.item === item &&
        EFFECTS[event.typename]?.includes(command.verb) &&
        isClaimed(stage, command, withoutLag(read)) &&
        recordOf(stage, command, read)?.state !== 'taken',
    );
    const unused = open.find((command) => !effects.has(command));
    if (unused) effects.set(unused, event);
    else if (open.some((command) => !shows(read, effects.get(command) ?? event)))
      verdicts.raced("two passes each changed a command's label, and a person changed it between them");
    else verdicts.broke(2, `a label of ${item.reference} was changed for no command, or twice for one`);
  }
}

/** The same pass has just taken a newer hold off in place of the old. */
function isPutBack({ pass, order }: Entry, read: Entry): boolean {
  return pass.entries.some(
    (one) => one.name === 'issues/remove-label' && read.order < one.order && one.order < order,
  );
}
