import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from './model/mistake.js';
import { SECOND } from './model/time.js';
import { cut, oneLine } from './text/line.js';
import { redact } from './text/secrets.js';

const TRIES = 3;
const TIMEOUT = 10 * SECOND;
const MAX_WAIT = 30 * SECOND;

interface Refusal {
  cause: string;
  /** Absent if trying again cannot help. */
  retryAfter?: number;
}

/** Posts to an incoming webhook. Returns why the message was not delivered, or nothing if Slack said that it was. */
export async function postToSlack(
  webhook: string,
  text: string,
  retryDelay: number,
): Promise<string | undefined> {
  for (let tries = 1; ; tries++) {
    const refusal = await send(webhook, text);
    if (refusal?.retryAfter === undefined || refusal.retryAfter > MAX_WAIT || tries === TRIES)
      return refusal?.cause;
    await sleep(Math.max(refusal.retryAfter, retryDelay));
  }
}

/** Why this is no webhook, if it is none. It does not quote it. */
export function webhookFault(webhook: string | undefined): string | undefined {
  const isUsable = !webhook || (/^https?:\/\//.test(webhook) && URL.canParse(webhook));
  return isUsable ? undefined : 'The Slack webhook is not an address that starts with https://.';
}

/** With these three escaped, no text can mention a person or a channel. */
export function slackText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

async function send(webhook: string, text: string): Promise<Refusal | undefined> {
  // The path is the secret, and an error or a proxy's page may repeat it.
  const scrubbed = (words: string): string => redact(words, [webhook, new URL(webhook).pathname]);
  try {
    const response = await fetch(webhook, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ text, unfurl_links: false, unfurl_media: false }),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const { status, headers } = response;
    const body = await response.text();
    if (status === 200 && body.trim() === 'ok') return undefined;
    const cause = `Slack answered ${status} ${cut(scrubbed(oneLine(body)), 100)}`.trim();
    if (status !== 429 && status < 500) return { cause };
    return { cause, retryAfter: (Number(headers.get('retry-after')) || 0) * SECOND };
  } catch (thrown) {
    // It may have arrived all the same, so it is not sent again now.
    return { cause: `Slack gave no answer: ${scrubbed(messageOf((thrown as Error).cause ?? thrown))}` };
  }
}
