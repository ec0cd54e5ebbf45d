/** What people and Apps do to the backlog. */
import { MINUTE, type Issue, type Item, type Repository } from '@agent-board/simulator';
import { ADMIT, HOLD, LABELLER, OPERATOR, STRANGER, TRIAGER, WRITER } from '../cast.js';
import { among } from '../choices.js';
import type { Actor, AgentEnding, BacklogEvent, BacklogFleet, IssueStart } from './history.js';
import type { BacklogStage } from './stage.js';

const LOGINS: Record<Actor, string> = {
  writer: WRITER,
  operator: OPERATOR,
  triager: TRIAGER,
  stranger: STRANGER,
  app: LABELLER,
};

function openIssue(stage: BacklogStage, repository: Repository, author: string): Issue {
  const issue = repository.issue({ author, title: stage.write(author), body: stage.write(author) });
  stage.issues.push(issue);
  return issue;
}

/** Replaces its description with one that names these blockers. */
function describe(
  stage: BacklogStage,
  issue: Issue,
  by: string,
  blockers = stage.dependencies.get(issue) ?? [],
): Issue {
  stage.dependencies.set(issue, blockers);
  const lines = blockers.map(({ repository, number, reference }) =>
    repository === issue.repository ? `Depends on #${number}` : `Blocked by ${reference}`,
  );
  return issue.edit([stage.write(by, issue), ...lines].join('\n\n'), by);
}

export function beginIssue(
  stage: BacklogStage,
  { author, repository, start }: BacklogFleet['issues'][number],
): void {
  const last = stage.issues.at(-1);
  const issue = openIssue(stage, among(stage.repositories, repository), LOGINS[author]);
  stage.sim.clock.advance(MINUTE);
  const starts: Record<IssueStart, () => unknown> = {
    admitted: () => issue.label(ADMIT, WRITER),
    plain: () => undefined,
    template: () => issue.label(ADMIT, issue.author),
    'to-plan': () => issue.comment(WRITER, '/bot plan'),
    commanded: () => issue.comment(WRITER, '/bot implement'),
    blocked: () => (last ? issue.blockBy(last, WRITER) : issue).label(ADMIT, WRITER),
    dependent: () => describe(stage, issue, WRITER, last && [last]).label(ADMIT, WRITER),
    'sub-issue': () => (last ? last.adopt(issue, WRITER) : issue.label(ADMIT, WRITER)),
  };
  starts[start]();
  stage.noteChange();
}

function isAbove(upper: Issue, lower: Issue | null): boolean {
  return lower !== null && (upper === lower || isAbove(upper, lower.parent));
}

export function happen(stage: BacklogStage, event: BacklogEvent, endings: AgentEnding[]): void {
  const { issues, origins, agents, repositories } = stage;
  const by = LOGINS[event.by];
  // A stranger can only comment, and open and edit issues. What they may not do, a triager does for them.
  const triager = by === STRANGER ? TRIAGER : by;
  const [issue, other] = [among(issues, event.on), among(issues, event.other)];
  const withOne = <T>(all: T[], act: (one: T) => unknown): unknown =>
    all.length > 0 && act(among(all, event.on));
  const isOpen = ({ state }: Item): boolean => state === 'open';
  const pullRequests = [...origins.keys()].filter(isOpen);
  const blockers = issues
    .flatMap((one) => [...one.blockers, ...(stage.dependencies.get(one) ?? [])])
    .filter(isOpen);
  const held = issues.filter((one) => one.hasLabel(HOLD));
  const say = (verb: string, on = issue): unknown => on.comment(by, `/bot ${verb}\n\n${stage.write(by)}`);
  const said = issue.comments.filter(({ body }) => body.startsWith('Words of'));

  const events: Record<BacklogEvent['name'], () => unknown> = {
    label: () => issue.label(ADMIT, triager),
    unlabel: () => issue.unlabel(ADMIT, triager),
    relabel: () => issue.unlabel(ADMIT, triager).label(ADMIT, triager),
    'say-implement': () => say('implement'),
    'say-plan': () => say('plan'),
    'say-go': () =>
      withOne(
        issues.filter((one) => agents.plans.some(({ item }) => item === one)),
        (one) => say('go', one),
      ),
    'say-hold': () => say('hold'),
    'say-retry': () => withOne(held, (one) => say('retry', one)),
    hold: () => issue.label(HOLD, triager),
    lift: () => withOne(held, (one) => one.unlabel(HOLD, triager)),
    rename: () => issue.rename(stage.write(by, issue), by),
    edit: () => describe(stage, issue, by, event.other === 0 ? [] : undefined),
    comment: () => among<Item>([...issues, ...pullRequests], event.on).comment(by, stage.write(by)),
    'edit-comment': () => withOne(said, (comment) => comment.edit(stage.write(by), by)),
    block: () => issue === other || issue.blockBy(other, triager),
    depend: () => describe(stage, issue, by, [...(stage.dependencies.get(issue) ?? []), other]),
    adopt: () => isAbove(other, issue) || issue.adopt(other, triager),
    'open-sub-issue': () => issue.adopt(openIssue(stage, among(repositories, event.other), by), triager),
    close: () => issue.close(triager),
    'close-blocker': () => withOne(blockers, (one) => one.close(triager)),
    'drop-blocker': () => withOne(blockers, (one) => one.close(triager, { reason: 'not_planned' })),
    reopen: () =>
      withOne(
        issues.filter((one) => !isOpen(one)),
        (one) => one.reopen(triager),
      ),
    'open-pull-request': () =>
      origins.set(
        issue.repository.pullRequest({ author: STRANGER, fork: true, body: `Fixes #${issue.number}` }),
        issue,
      ),
    'close-pull-request': () => withOne(pullRequests, (pr) => pr.close(triager)),
    merge: () => withOne(pullRequests, (pr) => pr.merge(WRITER)),
    'agent-ends': () => withOne(agents.working, (one) => agents.endAgent(one, among(endings, event.other))),
  };
  events[event.name]();
  stage.noteChange();
}
