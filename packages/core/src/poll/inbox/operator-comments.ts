import { searchPages } from '../../github/issues/search.js';
import { readThread } from '../../github/issues/threads.js';
import { itemRef, type Item } from '../../model/item.js';
import { allOperators } from '../../model/operators.js';
import { affords, reporting, type Inbox } from './inbox.js';
import {
  nextPosition,
  SEARCH_PAGE_SIZE,
  SEARCH_PAGES,
  searchPosition,
  searchState,
  type Searched,
  type SearchState,
} from './rules/cursors.js';
import { isFollowed } from './rules/remarks.js';
import { answerOperator, REQUESTS_FOR_A_THREAD, type ThreadProgress } from './steps.js';

const WHAT = 'operator comments';

/** The threads where this pass has already decided on the operator's remarks, by `OWNER/REPO#N`. */
export type Answered = ReadonlyMap<string, ThreadProgress>;

/** Finds the operator's comments outside the followed repositories, and starts a run a thread. */
export async function pickUpOperatorComments(
  inbox: Inbox,
): Promise<{ state: SearchState; threads: Answered }> {
  const { github, clock, settings, report } = inbox;
  const { operatorComments, dispatchRepo } = settings.config;
  const answered = new Map<string, ThreadProgress>();
  const commenters = allOperators(settings.config);
  if (!operatorComments || commenters.length === 0) return { state: {}, threads: answered };

  const now = clock.now();
  const position = searchPosition(inbox.state, now);
  const search = { commenters, scopes: operatorComments.repositories, updatedFrom: position.from };
  const range = { first: position.page, count: SEARCH_PAGES, size: SEARCH_PAGE_SIZE };
  // Every page is read before any claim: a claim updates its thread, which shifts the pages.
  const found = affords(inbox, SEARCH_PAGES, WHAT)
    ? await reporting(inbox, { repository: dispatchRepo }, `the search for ${WHAT}`, () =>
        searchPages(github, search, range),
      )
    : undefined;
  if (!found) return { state: searchState(position), threads: answered };

  const threads: Searched['threads'] = [];
  for (const hit of found.hits) {
    const progress = isFollowed(hit.repository, settings) ? undefined : await visit(inbox, hit);
    if (progress) answered.set(itemRef(hit), progress);
    threads.push({ updatedAt: hit.updatedAt, done: progress !== 'unfinished' });
  }
  report.active ||= found.more || found.incomplete;
  if (found.incomplete)
    report.notes.push(`${WHAT}: GitHub's search was incomplete, so the next pass repeats it`);
  const started = [...answered.values()].includes('started');
  const next = found.incomplete
    ? position
    : nextPosition(position, { threads, more: found.more, started }, now);
  return { state: searchState(next), threads: answered };
}

async function visit(inbox: Inbox, item: Item): Promise<ThreadProgress | undefined> {
  if (!affords(inbox, REQUESTS_FOR_A_THREAD, WHAT)) return 'unfinished';
  const visited = await reporting(inbox, item, WHAT, async () => {
    const thread = await readThread(inbox.github, item);
    return { progress: thread ? await answerOperator(inbox, thread) : undefined };
  });
  return visited ? visited.progress : 'unfinished';
}
