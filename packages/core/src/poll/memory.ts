import type { Context } from '../context.js';
import { POLL_STATE_FILE, readPollState, writePollState, type PollState } from '../formats/poll-state.js';

/** The poll's carried state. Fetching it costs requests, so a pass that has no use for it never does. */
export class PollMemory {
  private reading: Promise<PollState | undefined> | undefined;

  constructor(private readonly context: Context) {}

  get wasRecalled(): boolean {
    return this.reading !== undefined;
  }

  /** `undefined` where nothing usable was carried. */
  recall(): Promise<PollState | undefined> {
    return (this.reading ??= this.read());
  }

  keep(state: PollState): Promise<void> {
    return this.context.carrier.save({ [POLL_STATE_FILE]: writePollState(state) });
  }

  private async read(): Promise<PollState | undefined> {
    const { carrier, log } = this.context;
    const files = await carrier.load();
    const text = files.known ? files.value[POLL_STATE_FILE] : undefined;
    const state = text === undefined ? undefined : readPollState(text);
    if (!files.known)
      log.warn(`The last pass's state could not be fetched, so this one starts cold: ${files.cause}`);
    else if (text !== undefined && !state)
      log.warn(`${POLL_STATE_FILE} is not a poll's state, so this pass starts cold.`);
    return state;
  }
}
