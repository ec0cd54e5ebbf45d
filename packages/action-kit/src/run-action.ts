import { messageOf } from '@agent-board/core/model/mistake';
import { fail, log } from './log.js';

/** Errors whose message says all that a user needs. By name, so that an action without the gateway loads none of it. */
const EXPECTED = ['Mistake', 'GitHubError'];

/** Runs an action's body, and turns whatever it throws into a failed step. */
export async function runAction(main: () => Promise<void> | void): Promise<void> {
  try {
    await main();
  } catch (thrown) {
    const { name = '', stack = '' } = Object(thrown) as Partial<Error>;
    if (EXPECTED.includes(name)) return fail(messageOf(thrown));
    fail(`Unexpected error: ${messageOf(thrown)}`);
    for (const line of stack.split('\n')) log.info(line);
  }
}
