import type { Context } from '../context.js';
import { readViewer } from '../github/client/accounts.js';
import { sameAccount, type Login } from '../model/account.js';
import { Mistake } from '../model/mistake.js';

/** Only the bot's markers and log entries are read back, so no cap would hold a pass that wrote as anyone else. */
export async function botOf({ github, writers }: Context, named: Login | undefined): Promise<Login> {
  if (named && !writers) return named;
  const viewer = await readViewer(github);
  if (!named || sameAccount(named, viewer)) return named ?? viewer;
  throw new Mistake(
    `The token is ${viewer}'s, but the bot is ${named}. Give the bot's token, or correct "bot". Nothing was written.`,
  );
}
