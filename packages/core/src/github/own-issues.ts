import type { Login } from '../model/account.js';
import { ownerAndRepo, type Item, type Repository } from '../model/item.js';
import { timestamp, type Instant } from '../model/time.js';
import type { GitHub } from './client.js';

/** The open issue of this title that an account has opened since a time. */
export async function findOwnIssue(
  github: GitHub,
  repository: Repository,
  { author, title, since }: { author: Login; title: string; since: Instant },
): Promise<Item | undefined> {
  const filter = { ...ownerAndRepo(repository), creator: author, since: timestamp(since) };
  const issues = await github.list('GET /repos/{owner}/{repo}/issues', filter, (page) => page);
  const found = issues.find((issue) => !issue.pull_request && issue.title === title);
  return found && { repository, number: found.number };
}
