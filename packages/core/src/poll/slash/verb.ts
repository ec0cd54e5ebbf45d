/** What a row of the table of commands is made of. */
import type { Applying } from '../../context.js';
import type { Command, CommandRecord } from '../../formats/command.js';
import type { Step } from '../../model/decision.js';
import type { Thread } from '../../model/issue.js';
import type { PollPass } from '../source.js';

/** The page's issue is not an `issue`. */
export type CommandPlace = 'issue' | 'pull-request' | 'page';

/** `responsible` is the operator, an approver or the item's owner. */
export type Commander = 'writer' | 'responsible' | 'operator';

interface Described {
  on: readonly CommandPlace[];
  who: Commander;
  /** For the manual, and for whoever types a verb that there is not. */
  does: string;
}

/** Each text that a verb gives is posted, so it is safe Markdown. `thread` is always freshly read. */
export interface Question extends Described {
  answer(pass: PollPass, thread: Thread): Promise<string>;
}

export interface Order extends Described {
  /** What the report calls it. */
  step: Step;
  /** Why it cannot be taken here and now, and what would work. It only reads. */
  objection?(
    pass: PollPass,
    thread: Thread,
    command: Command,
  ): Promise<string | undefined> | string | undefined;
  /** The id of the comment that it is about. Its record keeps that, so that no later pass chooses another. */
  subject?(pass: PollPass, thread: Thread, command: Command): number | undefined;
  /**
   * Has the effect, and says what came of it. After a crash it is called again, with the same record. So it does only
   * what is missing, and by `changesSince` undoes nothing that a person has done meanwhile. `undefined` leaves it
   * to another pass, which is at work on it.
   */
  take(pass: Applying<PollPass>, thread: Thread, record: CommandRecord): Promise<string | undefined>;
}

export type Verb = Question | Order;

export type Effect = Pick<Order, 'objection' | 'subject' | 'take'>;
