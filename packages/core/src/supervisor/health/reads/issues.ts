import { readEpicCheckpoint } from '../../../formats/scheduler.js';
import { GitHubError, whole } from '../../../github/client/failure.js';
import { readComments } from '../../../github/issues/comments.js';
import { listLabelledIssues, type IssueSearch, type LabelledIssue } from '../../../github/issues/lists.js';
import { sameAccount } from '../../../model/account.js';
import { EPIC, NEEDS_HUMAN, QUESTION, sameLabel } from '../../../model/issue.js';
import { itemRef, sameItem, type Repository } from '../../../model/item.js';
import { allOperators } from '../../../model/operators.js';
import type { View } from '../checks/check.js';
import type { HealthFacts } from '../checks/facts.js';
import { isAnswered, isLiveEpic } from '../checks/issues.js';
import { after, joined, NOTHING, seeEach, type Reader, type Reading, type Seen } from './reading.js';

const MAX_EPICS = 50;
const MAX_COMMENT_PAGES = 19;

function searchesOf({ config, supervisor }: View): IssueSearch[] {
  const { epics, decisions } = supervisor.checks;
  const plans = config.epics.repository;
  const tracker = supervisor.agent?.tracker;
  const assigned = (repository: Repository, label: string): IssueSearch[] =>
    allOperators(config).map((assignee) => ({ repository, label, assignee, most: supervisor.pageSize }));
  const searches: IssueSearch[] = [];
  if (plans && epics !== 'off') searches.push({ repository: plans, label: EPIC, most: MAX_EPICS });
  if (plans && decisions !== 'off') searches.push(...assigned(plans, QUESTION));
  if (tracker && decisions !== 'off') searches.push(...assigned(tracker, NEEDS_HUMAN));
  return searches;
}

/** Epics and questions share a request. */
function searched({ github, view }: Reading): ReturnType<typeof listLabelledIssues> {
  return listLabelledIssues(github, searchesOf(view));
}

async function labelled(reading: Reading, label: string): Promise<Seen<LabelledIssue>> {
  const lists = [...(await reading.once(searched))].filter(([search]) => search.label === label);
  const { found, gaps } = joined(
    lists.map(([{ repository, most }, read]) => {
      if (!read.known) return { found: [], gaps: [`${repository}: ${read.cause}`] };
      const tooMany = `${repository} has more than ${most} open issues labelled ${label}`;
      return { found: read.value.issues, gaps: read.value.more ? [tooMany] : [] };
    }),
  );
  // An issue may be assigned to several operators.
  const once = [...new Map(found.map((issue) => [itemRef(issue), issue])).values()];
  const { unread } = reading.view.config.operators;
  return { found: once, gaps: [...new Set(gaps), ...(unread ? [unread] : [])] };
}

async function withAllComments({ github }: Reading, issue: LabelledIssue): Promise<LabelledIssue> {
  if (!issue.olderComments) return issue;
  const older = await readComments(github, issue, {
    before: issue.olderComments,
    maxPages: MAX_COMMENT_PAGES,
  });
  return { ...issue, comments: [...older, ...issue.comments], olderComments: null };
}

export const epics: Reader<HealthFacts['epics'][number]> = async (reading) => {
  const { bot } = reading.view.config;
  if (!reading.view.config.epics.repository) return NOTHING;
  const open = await labelled(reading, EPIC);
  const live = await seeEach(open.found, itemRef, async (issue) => {
    if (!issue.labelEvents.some(({ label }) => sameLabel(label, EPIC))) {
      throw new GitHubError('partial', 'who labelled it is not among its last 100 label events');
    }
    if (!isLiveEpic(issue, reading.view)) return [];
    const checkpoint =
      whole(readEpicCheckpoint(issue.comments, bot)) ??
      whole(readEpicCheckpoint((await withAllComments(reading, issue)).comments, bot));
    return [{ issue, checkpoint }];
  });
  return after([open], live);
};

export const questions: Reader<LabelledIssue> = async (reading) => {
  const asked = await labelled(reading, QUESTION);
  const held = await labelled(reading, NEEDS_HUMAN);
  const executors = held.found.filter(
    (issue) =>
      sameAccount(issue.author, reading.view.config.bot) && !asked.found.some((one) => sameItem(one, issue)),
  );
  const all = await seeEach([...asked.found, ...executors], itemRef, async (issue) => [
    isAnswered(issue, reading.view) ? issue : await withAllComments(reading, issue),
  ]);
  return after([asked, held], all);
};
