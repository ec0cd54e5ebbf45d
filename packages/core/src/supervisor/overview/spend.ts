/** Reads a period's runs and rounds by mention, and what became of their items. */
import type { Context } from '../../context.js';
import { readTrail } from '../../formats/trail.js';
import { readThreads } from '../../github/issues/comments.js';
import { readOutcomes } from '../../github/issues/outcomes.js';
import { listRecentPullRequests } from '../../github/pulls/lists.js';
import { expandScopes } from '../../github/repositories/repositories.js';
import { itemRef } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { isFinished } from '../../model/run.js';
import { MINUTE, timestamp, type Instant } from '../../model/time.js';
import { authorshipOf } from '../../pulls/authorship.js';
import { RunHistory } from '../../runs/history.js';
import type { PastRun } from '../../runs/rules/charges.js';
import { mentionsIn } from '../../settings/people.js';
import { expenseOf, roundsByMention, settle, type Expense, type SettledExpense } from './rules/expenses.js';
import { figuresOf, groupsOf, type Grouping, type SpendOverview, type Unread } from './rules/spend.js';

/** The history's window moves on with the clock while it is read, so it is asked for a little more. */
const READING_TIME = 10 * MINUTE;
const RECENT_PAGES = { pageSize: 100, maxPages: 50 };

export async function readSpend(context: Context, since: Instant, by: Grouping): Promise<SpendOverview> {
  const { settings, clock, log } = context;
  const { bot } = settings.config;
  const until = clock.now();
  const history = new RunHistory(context, { reach: until - since + READING_TIME });
  const past = (await history.past({ inPart: true })).filter(({ run }) => run.createdAt >= since);
  const unread = Array.from(history.unread, ([what, cause]) => ({ what, cause }));
  const runs = past.flatMap((one) => expenseOf(one, settings) ?? []);
  const shouldHaveNote = ({ run, title, jobs }: PastRun): boolean =>
    !!title && isFinished(run) && jobs?.modelStarts !== 0;
  if (unread.length === 0 && past.some(shouldHaveNote) && past.every(({ records }) => records.length === 0)) {
    log.warn(`No run has a note by ${bot}. If that is not the bot, name the bot with --bot.`);
  }

  const rounds = await readRoundsByMention(context, since, unread);
  const expenses = await withOutcomes(context, [...runs, ...rounds], unread);
  return {
    schema: 'agent-board/spend/v1',
    since: timestamp(since),
    until: timestamp(until),
    by,
    total: figuresOf(expenses),
    groups: groupsOf(expenses, by),
    unread,
  };
}

/** Such a round is no run, so only the markers on its pull request show it. */
async function readRoundsByMention(
  { github, settings }: Context,
  since: Instant,
  unread: Unread[],
): Promise<Expense[]> {
  const { follow, bot } = settings.config;
  if (mentionsIn(settings.configs).length === 0) return [];
  const scopes = await expandScopes(github, follow);
  unread.push(...scopes.unread.map(({ scope, cause }) => ({ what: `the repositories of ${scope}`, cause })));

  const lists = await listRecentPullRequests(github, scopes.repositories, { since, ...RECENT_PAGES });
  const called = [...readable(lists, (repository) => `the pull requests of ${repository}`, unread).values()]
    .flat()
    .filter((pr) => authorshipOf(pr, settings.for(pr.repository).config)?.mention);
  const threads = readable(await readThreads(github, called), (pr) => `the rounds on ${itemRef(pr)}`, unread);
  return [...threads]
    .flatMap(([pr, comments]) => roundsByMention(pr, readTrail(comments, bot)))
    .filter(({ at }) => at >= since);
}

async function withOutcomes(
  { github, settings, audience }: Context,
  expenses: readonly Expense[],
  unread: Unread[],
): Promise<SettledExpense[]> {
  const items = new Map(expenses.flatMap(({ item }) => (item ? [[itemRef(item), item] as const] : [])));
  const reads = await readOutcomes(github, [...items.values()]);
  const outcomes = readable(reads, (item) => `the outcome of ${itemRef(item)}`, unread);
  const settled: SettledExpense[] = [];
  for (const expense of expenses) {
    const item = expense.item && items.get(itemRef(expense.item));
    const outcome = item && outcomes.get(item);
    const one = settle(expense, outcome, settings.config.bot);
    // In a workflow, the log may have readers whom the item's repository does not.
    settled.push(outcome && !(await audience.maySee(outcome)) ? { ...one, title: undefined } : one);
  }
  return settled;
}

/** What could be read. The rest is added to `unread`. */
function readable<Key, Fact>(
  reads: ReadonlyMap<Key, Known<Fact>>,
  nameOf: (key: Key) => string,
  unread: Unread[],
): Map<Key, Fact> {
  const facts = new Map<Key, Fact>();
  for (const [key, read] of reads) {
    if (read.known) facts.set(key, read.value);
    else unread.push({ what: nameOf(key), cause: read.cause });
  }
  return facts;
}
