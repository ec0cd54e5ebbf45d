/**
 * v1/ holds one sample of each format that the first release left on GitHub or on a disk. Never change one: a new
 * shape gets a new sample.
 */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Comment } from '../../src/model/issue.js';

export const BOT = 'acme-bot';

export function samplePath(name: string): string {
  return fileURLToPath(new URL(`v1/${name}`, import.meta.url));
}

export function sample(name: string): string {
  return readFileSync(samplePath(name), 'utf8');
}

export function byBot(body: string, id = 1): Comment {
  return {
    id,
    author: BOT,
    body,
    createdAt: 0,
    edit: null,
    url: `https://github.com/acme/app/issues/1#issuecomment-${id}`,
  };
}
