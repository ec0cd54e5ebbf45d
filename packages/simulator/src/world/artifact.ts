import { createHash } from 'node:crypto';
import { unzipSync, zipSync } from 'fflate';
import { DAY, type Time, type When } from './clock.js';
import { Resident } from './entity.js';
import type { Run } from './run.js';

export interface ArtifactOptions extends When {
  expiresAt?: Time;
}

const RETENTION = 90 * DAY;

export class Artifact extends Resident {
  readonly createdAt: number;
  readonly expiresAt: number;

  constructor(
    readonly run: Run,
    readonly name: string,
    readonly archive: Buffer,
    { at, expiresAt }: ArtifactOptions,
  ) {
    super(run.repository, 'Artifact');
    this.createdAt = this.world.clock.stamp(at);
    this.expiresAt = this.world.clock.stamp(expiresAt ?? this.createdAt + RETENTION);
    run.artifacts.push(this);
  }

  get expired(): boolean {
    return this.world.clock.now() >= this.expiresAt;
  }

  get digest(): string {
    return `sha256:${createHash('sha256').update(this.archive).digest('hex')}`;
  }

  /** The text of each file in it. */
  get files(): Record<string, string> {
    const entries = Object.entries(unzipSync(this.archive));
    return Object.fromEntries(entries.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
  }

  delete(): void {
    this.run.artifacts.splice(this.run.artifacts.indexOf(this), 1);
    this.world.nodes.delete(this.nodeId);
  }
}

export function zip(files: Record<string, string>): Buffer {
  const entries = Object.entries(files).map(
    ([path, text]) => [path, new Uint8Array(Buffer.from(text))] as const,
  );
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}
