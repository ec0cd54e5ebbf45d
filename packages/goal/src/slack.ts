import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@agent-board/core/model/mistake';
import { SECOND } from '@agent-board/core/model/time';
import { cut, oneLine } from '@agent-board/core/text/line';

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

/** With these three escaped, no text can mention a person or a channel. */
export function slackText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

async function send(webhook: string, text: string): Promise<Refusal | undefined> {
  try {
    const response = await fetch(webhook, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ text, unfurl_links: false }),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const { status, headers } = response;
    const body = await response.text();
    if (status === 200 && body.trim() === 'ok') return undefined;
    const cause = `Slack answered ${status} ${cut(oneLine(body), 100)}`.trim();
    if (status !== 429 && status < 500) return { cause };
    return { cause, retryAfter: (Number(headers.get('retry-after')) || 0) * SECOND };
  } catch (thrown) {
    // It may have arrived all the same, so it is not sent again now.
    return { cause: `Slack gave no answer: ${messageOf((thrown as Error).cause ?? thrown)}` };
  }
}
