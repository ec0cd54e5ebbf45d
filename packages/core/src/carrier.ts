import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CarriedFiles, Carrier } from './context.js';
import { known, unknown } from './model/known.js';
import type { Log } from './model/log.js';
import { messageOf } from './model/mistake.js';

/** Whose files these are: `poll`, or `poll-2-of-4` for one shard of it. */
export function carrierName(action: string, shard?: { index: number; count: number }): string {
  return shard && shard.count > 1 ? `${action}-${shard.index}-of-${shard.count}` : action;
}

/** For a pass with nowhere to keep files: each one is the first. */
export const NO_CARRIER: Carrier = {
  load: () => Promise.resolve(known({})),
  save: () => Promise.resolve(),
};

/** Carries files in a folder that outlives the run. */
export function folderCarrier(folder: string, log: Log): Carrier {
  return {
    async load() {
      try {
        return known(await readFolder(folder));
      } catch (thrown) {
        const { code, syscall } = thrown as NodeJS.ErrnoException;
        if (code === 'ENOENT' && syscall === 'scandir') return known({});
        return unknown(`${folder} could not be read: ${messageOf(thrown)}`);
      }
    },
    async save(files) {
      try {
        await writeFolder(folder, files);
      } catch (thrown) {
        log.warn(
          `Nothing is carried to the next run, as ${folder} could not be written: ${messageOf(thrown)}`,
        );
      }
    },
  };
}

async function readFolder(folder: string): Promise<CarriedFiles> {
  const files: CarriedFiles = {};
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isFile() && !entry.name.startsWith('.')) {
      files[entry.name] = await readFile(join(folder, entry.name), 'utf8');
    }
  }
  return files;
}

/** Each file is renamed into place, so a crash or a second pass leaves an old file or a new one, never half. */
export async function writeFolder(folder: string, files: CarriedFiles): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const draft = join(folder, `.${name}.${randomUUID()}`);
    await writeFile(draft, content);
    await rename(draft, join(folder, name));
  }
}
