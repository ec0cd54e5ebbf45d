/** What a status update is made of. All but the spend is read whole, or it throws. */
import type { Context } from '../../context.js';
import { readHoldsSnapshot } from '../../formats/scheduler.js';
import type { GitHub } from '../../github/client/client.js';
import { attempt, GitHubError, whole } from '../../github/client/failure.js';
import { readComments, readThreads } from '../../github/issues/comments.js';
import { readLabelEvents } from '../../github/issues/labels.js';
import { searchAll } from '../../github/issues/search.js';
import { readProjectBoard } from '../../github/projects/items.js';
import { readNewestStatusUpdate, type StatusUpdate } from '../../github/projects/projects.js';
import { readRepositories } from '../../github/repositories/repositories.js';
import { sameAccount } from '../../model/account.js';
import { mayShow } from '../../model/audience.js';
import { inScope, type Item, type Repository } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import { Mistake } from '../../model/mistake.js';
import { allOperators } from '../../model/operators.js';
import { fieldsNamed, type Board, type ProjectContent } from '../../model/project.js';
import { DAY, type Instant } from '../../model/time.js';
import { hasBacklog } from '../../runs/backlog/standing.js';
import { itemAt } from '../../settings/fields.js';
import { loadPassSettings } from '../../settings/load.js';
import { countsCharges } from '../../settings/spend.js';
import { postable, type Executor } from '../requests/kind.js';
import type { RequestInHand } from '../requests/rows.js';
import type { UpdateFacts } from './rules/update-body.js';
import { changesIn, HOLD_LABELS, type BoardWork, type Work } from './rules/update-changes.js';
import {
  chargesLine,
  countIn,
  spendLine,
  spentRuns,
  type SpentRun,
  type Waiting,
} from './rules/update-lines.js';
import { readSpend } from './spend.js';
import { readHolds } from './waiting.js';

/** How far back a project's first update looks. */
const FIRST_WINDOW = 7 * DAY;
/** GitHub allows thirty searches a minute, so one search covers several repositories. */
const REPOSITORIES_PER_SEARCH = 6;
/** A large board must not use up the requests that the rest of the batch needs. */
const KEPT_FOR_THE_BATCH = 200;

export function readUpdateFacts({ executor, settings }: RequestInHand<unknown>): Promise<UpdateFacts> {
  return executor.github.meter.keeping(KEPT_FOR_THE_BATCH, () =>
    readFacts(executor, settings.agent.project ?? ''),
  );
}

async function readFacts(executor: Executor, projectId: string): Promise<UpdateFacts> {
  const { github, clock, settings } = executor;
  const project = await readProjectBoard(github, projectId);
  if (project.items.some(({ kind }) => kind === 'redacted')) {
    throw new GitHubError('partial', 'the project has items that the token cannot see');
  }
  const previous = await readNewestStatusUpdate(github, project.id);
  const since = previous?.createdAt ?? clock.now() - FIRST_WINDOW;

  const contents = project.items.flatMap(({ content }) => content ?? []);
  const hidden = repositoriesOf(
    contents.filter((content) => !mayShow(content, { isPrivate: !project.isPublic })),
  );
  const covered = repositoriesOf(contents).filter((repository) => !hidden.includes(repository));
  const changes = changesIn({
    since,
    onBoard: await readBoardWork(github, project, covered, since),
    found: await searchPullRequests(github, covered, since),
    ours: [...allOperators(settings.config), settings.config.bot],
  });
  const waiting = await readWaiting(executor, project, previous);
  return { project, covered, hidden, changes, waiting, spend: await readSpendLine(executor, since) };
}

function repositoriesOf(items: readonly Item[]): Repository[] {
  return [...new Set(items.map(({ repository }) => repository))];
}

async function readBoardWork(
  github: GitHub,
  board: Board,
  covered: Repository[],
  since: Instant,
): Promise<BoardWork[]> {
  const shown = board.items.flatMap(({ content, linked, unread }) =>
    content && inScope(content.repository, covered) ? [{ ...content, linked, unread }] : [],
  );
  const touched = shown.filter(({ updatedAt }) => updatedAt >= since);
  const relabelled = new Set<ProjectContent>();
  for (const label of HOLD_LABELS) {
    for (const [content, events] of await readLabelEvents(github, touched, label)) {
      if (!whole(events).some(({ at }) => at >= since)) continue;
      // A hold that is missing from a cut list would be told as released.
      if (content.unread.includes('labels'))
        throw new GitHubError('partial', 'an item has too many labels to read');
      relabelled.add(content);
    }
  }
  return shown.map((content) => ({ ...content, holdChanged: relabelled.has(content) }));
}

async function searchPullRequests(
  github: GitHub,
  repositories: Repository[],
  since: Instant,
): Promise<Work[]> {
  const found: Work[] = [];
  for (let first = 0; first < repositories.length; first += REPOSITORIES_PER_SEARCH) {
    const scopes = repositories.slice(first, first + REPOSITORIES_PER_SEARCH);
    found.push(...(await searchAll(github, { scopes, kind: 'pull-request', createdFrom: since })));
    found.push(...(await searchAll(github, { scopes, kind: 'pull-request', mergedFrom: since })));
  }
  return found;
}

async function readWaiting(
  executor: Executor,
  board: Board,
  previous: StatusUpdate | null,
): Promise<Waiting | undefined> {
  const { github, settings } = executor;
  const { usage, config, configs } = settings;
  const posted = usage && whole(readHoldsSnapshot(await readComments(github, itemAt(usage)), usage.bot));
  const snapshot = posted ?? (hasBacklog(settings) && (await readHolds(executor, board)));
  if (!snapshot) return undefined;
  const labels = posted ? [] : configs.flatMap(({ backlog }) => backlog?.priorities ?? []);
  return {
    snapshot,
    priorities: [...(fieldsNamed(board, 'Priority')[0]?.options ?? []), ...labels],
    before: previous && sameAccount(previous.author, config.bot) ? countIn(previous.body) : undefined,
  };
}

/** A pass file asks for the split between harness and upstream. Without one, or with no cost in public, it is by kind. */
async function readSpendLine(executor: Executor, since: Instant): Promise<Known<string> | undefined> {
  const { settings, log } = executor;
  const path = settings.supervisor.agent?.passConfig;
  const hasCharges = countsCharges(settings.config) || hasBacklog(settings);
  if (path === undefined && !hasCharges) return undefined;
  const line = await attempt(async () => {
    const runs = path === undefined ? [] : await readPublicRuns(executor, path, since);
    if (!hasCharges || runs.some(({ cost }) => cost?.usd)) return spendLine(runs);
    const overview = await readSpend(executor, since, 'kind');
    // What was not read is named by its item, which may be private.
    if (overview.unread.length > 0) throw new GitHubError('partial', 'the charges could not be read whole');
    return chargesLine(overview);
  });
  return line.known ? line : unknown(postable(line.cause, log));
}

async function readPublicRuns(executor: Executor, passFile: string, since: Instant): Promise<SpentRun[]> {
  const { github, settings } = executor;
  const { bot } = settings.config;
  const harness = whole(await readHarness(executor, passFile));
  // An App's token may search only one kind at a time.
  const hits = [
    ...(await searchAll(github, { kind: 'issue', commenters: [bot], updatedFrom: since })),
    ...(await searchAll(github, { kind: 'pull-request', commenters: [bot], updatedFrom: since })),
  ];
  const repositories = await readRepositories(github, repositoriesOf(hits));
  const inPublic = hits.filter(({ repository }) => !whole(repositories.get(repository)).isPrivate);
  const threads = Array.from(await readThreads(github, inPublic), ([{ repository }, comments]) => ({
    repository,
    comments: whole(comments),
  }));
  return spentRuns(threads, { bot, since, harness });
}

/** The pass file is another program's, so a fault in it costs a status update one line and fails nothing. */
async function readHarness({ files: settings, log }: Context, path: string): Promise<Known<string[]>> {
  try {
    const { harnessRepositories } = (await loadPassSettings(settings, path)).budget;
    return harnessRepositories
      ? known(harnessRepositories)
      : unknown('agent.passConfig has no budget.harnessRepositories');
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
    log.warn(thrown.message);
    return unknown('agent.passConfig could not be read');
  }
}
