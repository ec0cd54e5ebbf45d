import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Context } from '@agent-board/core/context';

/** Where `fetch` says that a request has left. */
const REQUEST_SENT = 'undici:request:bodySent';

/**
 * Asks for an action's settings, and returns as soon as the request has left. Loading the rest of an action takes
 * about as long as GitHub takes to answer, so import it after this, and the two overlap.
 */
export async function withHeadStart(context: Context, paths: string[]): Promise<Context> {
  const source = context.settings;
  const early = source.read([...new Set(paths)]);
  await sentOrSettled(early);
  const read = (wanted: string[]): typeof early =>
    wanted.every((path) => paths.includes(path)) ? early : source.read(wanted);
  return { ...context, settings: { read } };
}

/** A failure is left for whoever reads the settings. */
function sentOrSettled(reading: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      unsubscribe(REQUEST_SENT, done);
      resolve();
    };
    subscribe(REQUEST_SENT, done);
    reading.then(done, done);
  });
}
