/** Whether the poll can keep its page. */
import { isApp } from '../../model/account.js';
import { itemRef, sameItem } from '../../model/item.js';
import { itemAt } from '../../settings/fields.js';
import { fail, ok, untold, warn, type DoctorFacts, type Finding } from './finding.js';
import { isBots, surelyWrites, writeFault } from './token.js';

export function checkPage(facts: DoctorFacts): Finding[] {
  const { config, token, supervisor, followed, page } = facts;
  if (!page) return [];
  const name = `The page, ${itemRef(page.item)},`;
  if (!page.read.known) return [untold(`whether the page can be written: ${page.read.cause}`)];
  const { issue, access } = page.read.value;
  if (issue?.kind !== 'issue' || !access) {
    return [
      fail(
        `${name} is no issue that the token can see.`,
        'Open an issue for it where the bot can write, and put its number in "page".',
      ),
    ];
  }

  const state = supervisor?.agent?.state;
  const refusal = isBots(facts) && writeFault(token, access);
  const faults = [
    access.isArchived && fail(`${name} is in an archived repository.`, 'Name an issue elsewhere in "page".'),
    refusal && { ...refusal, message: `${name} cannot be written. ${refusal.message}` },
    state &&
      sameItem(itemAt(state), issue) &&
      fail(`${name} is also "agent.state", whose body the supervisor replaces.`, 'Give each its own issue.'),
    issue.locked &&
      isApp(config.bot ?? token.login) &&
      warn(
        `${name} is locked, so an App cannot keep a shard's or the dashboard's comment there.`,
        `gh issue unlock ${issue.url}`,
      ),
    issue.state !== 'open' && warn(`${name} is closed, so few will find it.`, `gh issue reopen ${issue.url}`),
    !issue.isPrivate &&
      followed.some(({ isPrivate }) => isPrivate) &&
      warn(
        `${name} is public. It shows the names and numbers of private repositories' items, and none of their text.`,
        'Name an issue in a private repository in "page".',
      ),
  ].filter((finding) => typeof finding === 'object');
  if (faults.some(({ status }) => status === 'fail')) return faults;

  const writing =
    isBots(facts) && surelyWrites(token, 'issues')
      ? ok(`${name} can be written.`)
      : untold(
          'whether the bot can edit the page: only a write would show it.',
          `See that it has Issues: write in ${issue.repository}.`,
        );
  return [writing, ...faults];
}
