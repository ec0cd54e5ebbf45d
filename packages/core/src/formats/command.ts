/** The commands on an item, and the bot's record of each, read back from its comments. */
import type { Login } from '../model/account.js';
import { isLiftByApp } from '../model/hold.js';
import {
  NEEDS_HUMAN,
  sameLabel,
  type Comment,
  type LabelEvent,
  type Labelled,
  type Remark,
} from '../model/issue.js';
import { DAY, type Instant } from '../model/time.js';
import { countsOf, type Marker } from './marker.js';
import { commandIn, isHold, saysOnly, type SlashCommand } from './slash.js';
import { readClaim, type Claim, type Trail } from './trail.js';

/** A command that is first seen later than this is none. */
export const COMMAND_LIFE = DAY;

/** Stands for the verb of an `/approve` in the conversation, where it approves nothing. */
export const MISPLACED_APPROVAL = '/approve';

const CLAIMED = 'command:';

export interface Command extends Remark, SlashCommand {
  author: Login;
}

/** The claim that won a command. `key` names the remark. */
export type CommandRecord = NonNullable<Claim['command']> & { key: string; comment: Comment };

interface Bot {
  bot: Login;
  generatedBy: string;
}

/** What a comment or a review's text tells us to do, whoever wrote it and whenever. */
export function commandOf(remark: Remark, { generatedBy }: Pick<Bot, 'generatedBy'>): Command | undefined {
  const { author, body, key, editedByOther, onDiff } = remark;
  if (author === null || editedByOther || onDiff) return undefined;
  const isMisplaced = key.startsWith('issuecomment-') && saysOnly('approve', body, generatedBy);
  const command = isMisplaced ? { verb: MISPLACED_APPROVAL, text: '' } : commandIn(body, generatedBy);
  return command && { ...remark, ...command, author };
}

export function claimOn(key: string, command: NonNullable<Claim['command']>): Claim {
  const { verb, by, state, seen, subject } = command;
  return { from: `${CLAIMED}${key}`, command: { verb, by, state, seen, subject } };
}

/** One for each command, oldest first. */
export function commandRecords(comments: readonly Comment[], bot: Login): CommandRecord[] {
  const records = new Map<string, CommandRecord>();
  for (const comment of comments.toSorted((a, b) => a.id - b.id)) {
    const { from = '', command } = readClaim(comment, bot) ?? {};
    const key = from.slice(CLAIMED.length);
    if (command && !records.has(key)) records.set(key, { ...command, key, comment });
  }
  return [...records.values()];
}

/** Those that were claimed for an effect, whether or not it is finished. */
export function acceptedCommands(comments: readonly Comment[], bot: Login): CommandRecord[] {
  return commandRecords(comments, bot).filter(({ state }) => state !== 'answered');
}

export interface Said {
  /** Comments and reviews. */
  remarks: readonly Remark[];
  comments: readonly Comment[];
}

/** What is still to be done on an item, each oldest first. Nobody has yet asked who may give the `unclaimed`. */
export function openCommands(
  { remarks, comments }: Said,
  config: Bot,
  now: Instant,
): { unfinished: CommandRecord[]; unclaimed: Command[] } {
  const records = commandRecords(comments, config.bot);
  return {
    unfinished: records.filter(({ state }) => state === 'taking'),
    unclaimed: remarks
      .filter(({ at, key }) => now - at <= COMMAND_LIFE && !records.some((record) => record.key === key))
      .flatMap((remark) => commandOf(remark, config) ?? [])
      .sort((a, b) => a.at - b.at),
  };
}

/** The changes of one label since a command was claimed. */
export function changesSince(
  { seen, comment }: CommandRecord,
  { labelEvents }: Pick<Labelled, 'labelEvents'>,
  label: string,
): LabelEvent[] {
  const index = labelEvents.findIndex(({ id }) => id === seen);
  // The event that was seen may have gone with its label.
  const later =
    seen !== undefined && index < 0
      ? labelEvents.filter(({ at }) => at >= comment.createdAt)
      : labelEvents.slice(index + 1);
  return later.filter((event) => sameLabel(event.label, label));
}

/** The `hold` or `stop` that no person has lifted since. The bot put its label on, but the hold is its author's. */
export function commandedHold(
  item: Pick<Labelled, 'labelEvents'> & Pick<Said, 'comments'>,
  bot: Login,
): CommandRecord | undefined {
  const hold = acceptedCommands(item.comments, bot).findLast(({ verb }) => isHold(verb));
  const isLift = (event: LabelEvent): boolean => event.change === 'removed' && !isLiftByApp(event, bot);
  return hold && !changesSince(hold, item, NEEDS_HUMAN).some(isLift) ? hold : undefined;
}

/** Whether this command is what last took `needs-human` off. */
export function liftedHold(record: CommandRecord, item: Pick<Labelled, 'labelEvents'>): boolean {
  const [first, ...later] = changesSince(record, item, NEEDS_HUMAN);
  return first?.change === 'removed' && later.length === 0;
}

/** The counts from before a stop, if a `fix` lifted it. Lifting it in any other way gives fresh ones. */
export function countsKeptByFix(
  item: Pick<Labelled, 'labelEvents'> & Pick<Said, 'comments'>,
  { markers }: Trail,
  bot: Login,
): Omit<Marker, 'queue'> | undefined {
  const stop = markers.at(-1)?.marker;
  if (!stop?.stopped) return undefined;
  if (
    !acceptedCommands(item.comments, bot).some((record) => record.verb === 'fix' && liftedHold(record, item))
  )
    return undefined;
  // A stop records only the fix rounds.
  const before = markers.at(-2)?.marker;
  const { queue: _queue, ...counts } = countsOf(before && !before.stopped ? before : stop);
  return { ...counts, rounds: stop.rounds };
}
