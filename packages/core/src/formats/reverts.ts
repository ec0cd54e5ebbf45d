/** What a commit message says that it reverts, in the words of `git revert` and of GitHub's Revert button. */
import { sameRepository, type Repository } from '../model/item.js';

const COMMIT = /\breverts\s+(?:commit\s+)?`?([\da-f]{7,64})\b/gi;
const PULL_REQUEST =
  /\breverts\s+(?:([\w.-]+\/[\w.-]+)?#|https?:\/\/[^\s/]+\/([\w.-]+\/[\w.-]+)\/pull\/)(\d{1,9})\b/gi;
/** A squash can keep only the title, which quotes that of the squash that it reverts. */
const TITLE = /^Revert ".*?\(#(\d{1,9})\)"/;

/** Commits, whose ids may be short, and the numbers of this repository's pull requests. */
export function revertedIn(
  message: string,
  repository: Repository,
): { commits: string[]; numbers: number[] } {
  const inWords = Array.from(message.matchAll(PULL_REQUEST)).flatMap(([, named, linked, number = '']) =>
    sameRepository(named ?? linked ?? repository, repository) ? number : [],
  );
  return {
    commits: Array.from(message.matchAll(COMMIT), ([, sha = '']) => sha.toLowerCase()),
    numbers: [...inWords, ...(TITLE.exec(message)?.slice(1) ?? [])].map(Number),
  };
}
