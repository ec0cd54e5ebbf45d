import type { Context } from '../context.js';
import { openCommands } from '../formats/command.js';
import { attempt } from '../github/client/failure.js';
import { saidOn } from '../pulls/commands.js';
import { mayCommand } from './commanders.js';
import { IS_PAUSED, pauseOn, type FleetPause } from './rules/pause.js';

const UNREAD: FleetPause = { reason: 'the page cannot be read, so the poll may be paused' };

/** `null` where merges and agents may go ahead. A `/bot pause` counts from the moment that it is written. */
export async function readPause(context: Context): Promise<FleetPause | null> {
  const { config } = context.settings;
  const read = await context.page?.read();
  if (!read) return null;
  if (!read.known) return UNREAD;
  const page = read.value;
  const now = context.clock.now();
  const pause = pauseOn(page, config, now);
  if (pause || !config.commands) return pause ?? null;

  for (const { verb, author } of openCommands(saidOn(page), config, now).unclaimed) {
    if (verb !== 'pause') continue;
    const counts = await attempt(() => mayCommand(context, page.repository, author));
    if (!counts.known) return UNREAD;
    if (counts.value) return { reason: IS_PAUSED };
  }
  return null;
}
