import type { Comment } from '../../../src/model/issue.js';
import { HOUR, timestamp } from '../../../src/model/time.js';
import { NOW } from '../../settings/builders.js';

export const PACE = { repository: 'acme/ops', issue: 1, bot: 'meter' };

/** A pool's entry, half-way through a window of 100 hours. */
export function usage(used: number, keys: object = {}): object {
  return { used_percent: used, window_minutes: 6000, resets_at: timestamp(NOW + 50 * HOUR), ...keys };
}

export function snapshotComment(pools: object, updatedAt = NOW): Comment {
  const json = JSON.stringify({
    schema: 'bot-usage/v1',
    updated_at: new Date(updatedAt).toISOString(),
    pools,
  });
  const body = `<!-- bot-usage v1 -->\nUsage.\n\n\`\`\`json\n${json}\n\`\`\`\n`;
  return {
    id: 1,
    author: PACE.bot,
    body,
    createdAt: 0,
    edit: null,
    url: 'https://github.com/acme/ops/issues/1#c',
  };
}
