/** A scripted operator, who looks in every half hour and does by hand whatever the settings leave undone. */
import { NEEDS_HUMAN } from '@agent-board/core/model/issue';
import {
  MINUTE,
  SECOND,
  type Issue,
  type Item,
  type PullRequest,
  type Repository,
} from '@agent-board/simulator';
import type { Agent } from './agent.js';
import { SAID, type Ticket } from './tickets.js';
import type { Process } from './timeline.js';

export const PERSON = 'operator';
export const LOOKS_EVERY = 30 * MINUTE;
const LABELS_EVERY = 5 * SECOND;

const RETRY = '/bot retry';

/** By hand they keep to the backlog's defaults. */
const MOST = { runs: 2, open: 5 };

/** agent-board.json, with the keys that a night reads. */
export interface Options extends Record<string, unknown> {
  dispatchWorkflow: string;
  backlog?: { label: string };
  feedback?: object;
  requestReviews?: boolean;
  spend?: { dailyUsd: number };
  maxRunsPerDay?: number;
  lanes?: object[];
}

export class Person {
  /** The issues that they wrote. */
  readonly issues = new Map<Issue, Ticket>();

  constructor(
    private readonly repository: Repository,
    private readonly options: Options,
  ) {}

  /** Writes the issues, and links each to its blockers. */
  file(tickets: Ticket[]): void {
    for (const ticket of tickets) {
      const body = `Add ${ticket.path}.`;
      this.issues.set(this.repository.issue({ author: PERSON, title: ticket.title, body }), ticket);
    }
    for (const [issue, { after = [] }] of this.issues) {
      for (const [other, { path }] of this.issues) if (after.includes(path)) issue.blockBy(other, PERSON);
    }
  }

  /** Labels the issues one by one, and from then on looks in. */
  *attend(agent: Agent, looksEvery = LOOKS_EVERY): Process {
    const { backlog } = this.options;
    for (const issue of this.issues.keys()) {
      if (backlog) issue.label(backlog.label, PERSON);
      yield LABELS_EVERY;
    }
    for (;;) {
      for (const item of [...this.issues.keys(), ...this.repository.pullRequests].filter(isOpen))
        answer(item);
      for (const pr of this.repository.pullRequests.filter(isOpen)) if (this.wantsReview(pr)) this.review(pr);
      if (!backlog && !agent.isWalled(this.repository.world.clock.now())) this.startIssues();
      yield looksEvery;
    }
  }

  /** Of an issue, or of the pull request that closes it. */
  ticketOf(number: number): Ticket {
    const pr = this.repository.pullRequests.find((one) => one.number === number);
    const wanted = pr?.closingIssues[0]?.number ?? number;
    const [, ticket] = [...this.issues].find(([issue]) => issue.number === wanted) ?? [];
    if (!ticket) throw new Error(`#${number} is about no ticket.`);
    return ticket;
  }

  private wantsReview(pr: PullRequest): boolean {
    const last = pr.reviews.findLast(({ author }) => author.login === PERSON);
    const hasSeenHead = last?.reviewedSha === pr.sha;
    if (this.isWorkedOn(pr)) return false;
    // Their comment was answered in words alone.
    if (hasSeenHead) return last.state === 'COMMENTED' && hasReply(pr);
    if (this.options.requestReviews)
      return pr.reviewRequests.some(({ reviewer }) => reviewer.login === PERSON);
    return (
      !pr.conflicting && pr.head.checks.some(({ name, outcome }) => name === 'test' && outcome === 'success')
    );
  }

  private review(pr: PullRequest): void {
    const { path, trouble } = this.ticketOf(pr.number);
    const isFirst = pr.reviews.every(({ author }) => author.login !== PERSON);
    const body = isFirst && (trouble === 'comment' || trouble === 'query') && SAID[trouble];
    if (!body) return void pr.approve(PERSON);
    pr.review(PERSON, 'COMMENTED', { comments: [{ body, path, line: 1 }] });
    if (!this.options.feedback) this.dispatch('fix', pr, body);
  }

  private startIssues(): void {
    const hasPullRequest = (issue: Issue): boolean =>
      this.repository.pullRequests.some(({ closingIssues }) => closingIssues.includes(issue));
    const open = [...this.issues.keys()].filter(isOpen);
    const running = open.filter((issue) => this.isWorkedOn(issue)).length;
    const room = Math.min(MOST.runs - running, MOST.open - running - open.filter(hasPullRequest).length);
    const ready = open.filter(
      (issue) => !this.isWorkedOn(issue) && !hasPullRequest(issue) && !issue.blockers.some(isOpen),
    );
    for (const issue of ready.slice(0, Math.max(0, room))) this.dispatch('implement', issue, 'Implement it.');
  }

  private isWorkedOn({ number }: Item): boolean {
    return this.repository.dispatches.some(
      ({ inputs, run }) => inputs.item === String(number) && run.status !== 'completed',
    );
  }

  private dispatch(kind: string, { number }: Item, task: string): void {
    const { repository, options } = this;
    const inputs = { kind, repo: repository.fullName, item: String(number), task };
    repository
      .workflow(options.dispatchWorkflow)
      .dispatch(repository.world.user(PERSON), repository.defaultBranch, inputs);
  }
}

/** Answers the agent's question in the way that they are told to, and lifts any other hold. */
function answer(item: Item): void {
  const isSaid = (text: string): boolean => item.comments.some(({ body }) => body.includes(text));
  const isAsked = isSaid(SAID.question) && !isSaid(SAID.answer);
  if (isAsked && isSaid(RETRY)) return void item.comment(PERSON, `${RETRY} ${SAID.answer}`);
  if (isAsked) item.comment(PERSON, SAID.answer);
  item.unlabel(NEEDS_HUMAN, PERSON);
}

function hasReply({ comments, threads }: PullRequest): boolean {
  return [...comments, ...threads.flatMap((thread) => thread.comments)].some(({ body }) =>
    body.includes(SAID.reply),
  );
}

function isOpen({ state }: Item): boolean {
  return state === 'open';
}
