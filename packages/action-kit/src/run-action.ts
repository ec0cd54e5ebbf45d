import { faultTrace, messageOf } from '@agent-board/core/model/mistake';
import { fail, log } from './log.js';

/** Runs an action's body, and turns whatever it throws into a failed step. */
export async function runAction(main: () => Promise<void> | void): Promise<void> {
  try {
    await main();
  } catch (thrown) {
    fail(messageOf(thrown));
    for (const line of faultTrace(thrown)) log.info(line);
  }
}
