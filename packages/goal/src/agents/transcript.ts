import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Instant } from '@agent-board/core/model/time';
import type { Environment } from '../environment.js';
import { readRange } from '../store/folder.js';
import type { Adapter, Progress } from './adapter.js';

const TAIL_BYTES = 256 * 1024;

/** A session's transcript. It is found by its id, as each agent has its own way of naming the folders above it. */
export class Transcript {
  private found?: string;

  constructor(
    private readonly adapter: Adapter,
    private readonly env: Environment,
    private readonly session: () => string | undefined,
  ) {}

  path(): string | undefined {
    const folder = this.adapter.transcripts?.folder(this.env);
    const session = this.session();
    if (!folder || !session || !existsSync(folder)) return undefined;
    this.found ??= readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith(`${session}.jsonl`))
      .map((name) => join(folder, name))[0];
    return this.found && existsSync(this.found) ? this.found : undefined;
  }

  changedAt(): Instant {
    const path = this.path();
    return path ? statSync(path).mtimeMs : 0;
  }

  readInto(progress: Progress): void {
    const { transcripts } = this.adapter;
    const path = transcripts?.read && this.path();
    if (path) transcripts.read?.(readRange(path, -TAIL_BYTES).toString().split('\n'), progress);
  }
}
