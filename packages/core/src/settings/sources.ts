/** Where settings files are read from: the default branch, or a local folder. */
import { readFile, stat } from 'node:fs/promises';
import { posix, resolve } from 'node:path';
import type { GitHub } from '../github/client/client.js';
import { GitHubError } from '../github/client/failure.js';
import { readFiles } from '../github/repositories/files.js';
import type { Repository } from '../model/item.js';
import { messageOf, Mistake } from '../model/mistake.js';
import { decodeText } from '../text/decode.js';

/** Each path's bytes, or `null` where it is surely absent. */
export type Contents = Map<string, Uint8Array | null>;

export interface SettingsSource {
  /** Throws if a path cannot be read. */
  read(paths: string[]): Promise<Contents>;
}

/** Of a path that must exist. */
export function bytesOf(contents: Contents, path: string): Uint8Array {
  const bytes = contents.get(path);
  if (bytes === undefined) throw new Error(`${path} was not read`);
  if (bytes === null) throw new Mistake(`${path}: there is no such file`);
  return bytes;
}

/** Settings as a repository's default branch has them, so that no pull request can supply its own. */
export function defaultBranchSource(github: GitHub, repository: Repository): SettingsSource {
  return {
    async read(paths) {
      try {
        const files = await readFiles(github, repository, 'HEAD', paths.map(fromRoot));
        return new Map(paths.map((path) => [path, files.get(fromRoot(path)) ?? null]));
      } catch (thrown) {
        if (!(thrown instanceof GitHubError)) throw thrown;
        const message = `The settings on the default branch of ${repository} could not be read: ${thrown.message}`;
        throw new GitHubError(
          thrown.kind,
          `${message}\nReading them takes a token with "contents: read" there.`,
          thrown.status,
        );
      }
    },
  };
}

function fromRoot(path: string): string {
  const normal = posix.normalize(path.replaceAll('\\', '/'));
  if (/^(\/|\.\.\/|[a-z]:)/i.test(normal)) {
    throw new Mistake(
      `${path} is no path within the repository. For a local file, set config-source to "workspace".`,
    );
  }
  return normal;
}

/** Local files, by paths from `root`. */
export function workspaceSource(root: string): SettingsSource {
  return {
    async read(paths) {
      const entries = paths.map(async (path) => [path, await readLocal(resolve(root, path), path)] as const);
      return new Map(await Promise.all(entries));
    },
  };
}

/** Far above any settings file: this only keeps a wrong path from filling the memory. */
const MAX_LOCAL_BYTES = 16 * 1024 * 1024;

async function readLocal(file: string, name: string): Promise<Uint8Array | null> {
  try {
    const found = await stat(file);
    if (found.isDirectory()) throw new Error('it is a folder');
    if (found.size > MAX_LOCAL_BYTES) throw new Error('it is far too large for a settings file');
    return await readFile(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return null;
    throw new Mistake(`${name}: cannot be read: ${messageOf(error)}`);
  }
}

/** A file that the user named, in whichever encoding their editor or shell saved it. */
export async function readText(path: string, source: SettingsSource): Promise<string> {
  return decodeText(bytesOf(await source.read([path]), path));
}

export function readLocalText(path: string, root = process.cwd()): Promise<string> {
  return readText(path, workspaceSource(root));
}
