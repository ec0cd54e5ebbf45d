import type { GitHub, Writer } from '../github/client.js';
import type { Login } from '../model/account.js';
import type { Clock } from '../model/time.js';

/** What it takes to write on an item as the bot. Only an applying pass has these. */
export interface Hands {
  github: GitHub;
  writer: Writer;
  clock: Clock;
  bot: Login;
  /** The attribution that ends every comment. */
  footer: string;
}
