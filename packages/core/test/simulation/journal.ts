/** The simulator's record of each request, with the pass that sent it and how the pull requests stood. */
import type { PullRequest, RequestRecord, Simulator } from '@agent-board/simulator';
import { look, type Look } from './oracle/look.js';

/** The agent's comment that an executor is handed. */
export interface Answer {
  url: string;
  isInvalid: boolean;
}

export interface PassRecord {
  is: 'poll' | 'execute' | 'compose' | 'trigger' | 'deliver';
  answer?: Answer;
  /** The simulator numbers all that it makes in one sequence, so a number also tells what came before what. */
  began: number;
  beganAt: number;
  entries: Entry[];
  /** Its lines in the log. */
  said: string[];
  /** Milliseconds that it has sat out. */
  slept: number;
  end?: { report: unknown } | { thrown: unknown } | 'crashed';
}

export interface Entry extends RequestRecord {
  pass: PassRecord;
  /** All that the request made has a number between these. */
  order: number;
  orderAfter: number;
  /** The pass's `slept` when it sent this. */
  slept: number;
  fault?: string;
  /** The field that a partial answer leaves out. */
  hole?: string;
  /** Lists left out what was made after this time. */
  horizon: number;
  /** For a read in detail or a write: how each pull request stood just before, and how the lists showed it. */
  looks?: Map<PullRequest, { real: Look; shown: Look }>;
}

export class Journal {
  readonly passes: PassRecord[] = [];
  readonly entries: Entry[] = [];

  constructor(private readonly sim: Simulator) {}

  begin({ is, answer }: Pick<PassRecord, 'is' | 'answer'>): PassRecord {
    const { sim } = this;
    const pass = {
      is,
      answer,
      began: sim.nextId(),
      beganAt: sim.clock.now(),
      entries: [],
      said: [],
      slept: 0,
    };
    this.passes.push(pass);
    return pass;
  }

  /** Records the one request that `send` makes. */
  async record<T>(
    pass: PassRecord,
    { fault, hole, lag, watched }: { fault?: string; hole?: string; lag: number; watched: PullRequest[] },
    send: () => Promise<T>,
  ): Promise<T> {
    const { sim } = this;
    const horizon = lag > 0 ? sim.clock.ago(lag) : Infinity;
    const looks = new Map(
      watched.map((pr) => {
        const real = look(pr, this.entries);
        return [pr, { real, shown: lag > 0 ? look(pr, this.entries, horizon) : real }];
      }),
    );
    const [order, index] = [sim.nextId(), sim.requests.length];
    try {
      return await send();
    } finally {
      const known = { pass, order, orderAfter: sim.nextId(), slept: pass.slept, fault, hole, horizon, looks };
      const entry = { ...(sim.requests[index] as RequestRecord), ...known };
      this.entries.push(entry);
      pass.entries.push(entry);
    }
  }
}
