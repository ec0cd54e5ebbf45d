/** The nudges' two records on their issue: the ledger and the thread. */
import { EMPTY_LEDGER, isLedger, readLedger, writeLedger, type Ledger } from '../../formats/nudge-ledger.js';
import { readObservation, type Observation } from '../../formats/observation.js';
import type { GitHub, Writer } from '../../github/client/client.js';
import { whole } from '../../github/client/failure.js';
import { editComment, findFirstComment, postComment, readComments } from '../../github/issues/comments.js';
import type { Item } from '../../model/item.js';
import type { Instant } from '../../model/time.js';
import type { SupervisorSettings } from '../../settings/settings.js';

interface Stored {
  id: number;
  ledger: Ledger;
}

/** The ledger on GitHub. Should two passes each start one, the older is the ledger. */
export class LedgerComment {
  /** GitHub may not list a comment at once. */
  private written: Stored | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly issue: Item,
    private readonly config: SupervisorSettings['config'],
  ) {}

  async read(): Promise<Ledger> {
    return (await this.find())?.ledger ?? EMPTY_LEDGER;
  }

  /** Changes the ledger as it is now, so that what another pass wrote meanwhile stays. */
  async change(writer: Writer, change: (ledger: Ledger) => Ledger): Promise<void> {
    const stored = await this.find();
    const ledger = change(stored?.ledger ?? EMPTY_LEDGER);
    const body = writeLedger(ledger, this.config.generatedBy);
    if (stored) {
      await editComment(writer, this.issue.repository, stored.id, body);
      this.written = { id: stored.id, ledger };
      return;
    }
    const { id } = await postComment(writer, this.issue, body);
    this.written = { id, ledger };
    if ((await this.find())?.id !== id) await this.change(writer, change);
  }

  private async find(): Promise<Stored | undefined> {
    const { bot } = this.config;
    const comment = await findFirstComment(this.github, this.issue, (one) => isLedger(one, bot));
    return comment ? { id: comment.id, ledger: whole(readLedger(comment, bot)) } : this.written;
  }
}

export type PostedObservation = Observation & { url: string };

/** The thread from a time on, oldest first. */
export async function readNudgeComments(
  github: GitHub,
  issue: Item,
  { bot }: SupervisorSettings['config'],
  since?: Instant,
): Promise<PostedObservation[]> {
  return (await readComments(github, issue, { since })).flatMap((comment) => {
    const observation = readObservation(comment, bot);
    return observation ? [{ ...observation, url: comment.url }] : [];
  });
}
