import type { Simulator } from '@agent-board/simulator';

/** A fleet with one thing to be done in it. */
export interface Story {
  sim: Simulator;
  pass: () => Promise<unknown>;
  /** How often the thing has been done, by the simulator's state. */
  done: () => number;
  /** What else must be true in the end. */
  isWhole?: () => boolean;
  /**
   * For what is done at most once, and so may be given up: whether GitHub shows that it was, and how it is asked
   * for again. Without this, the next passes must finish it by themselves.
   */
  givenUp?: { isTold: () => boolean; askAgain: () => unknown };
}

export type Stories = Record<string, () => Story | Promise<Story>>;

/** Runs a pass that dies at one of its writes: the request is never answered, so none of its code runs again. */
export async function crashAt({ sim, pass }: Story, nth: number, when: 'before' | 'after'): Promise<void> {
  let writes = 0;
  let unhook = (): void => undefined;
  const crashed = new Promise<'crashed'>((resolve) => {
    unhook = sim[`${when}Request`](
      ({ write }) => write && writes++ === nth && new Promise(() => resolve('crashed')),
    );
  });
  const end = await Promise.race([crashed, pass()]);
  unhook();
  if (end !== 'crashed') throw new Error(`The pass made only ${writes} writes.`);
}
