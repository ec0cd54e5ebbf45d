import { posix } from 'node:path';
import type { GitHub } from '../github/client.js';
import { GitHubError } from '../github/failure.js';
import { readFiles } from '../github/files.js';
import type { Repository } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import type { SettingsSource } from './settings.js';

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
