import { DETAILS_PER_QUERY } from '../../github/client/batch.js';
import { attempt } from '../../github/client/failure.js';
import { EPIC, hasLabel } from '../../model/issue.js';
import { sameItem, type Item, type Repository } from '../../model/item.js';
import { known, unknown, type Known } from '../../model/known.js';
import type { NamedBlocker } from '../../runs/backlog/read.js';
import { turnedAway, type GateRefusal } from '../../runs/rules/admission.js';
import type { PollPass } from '../source.js';
import { actOn } from './act.js';
import { decideIssues, readFact } from './facts.js';
import { hasClosed, leftOverIssue, unreadableIssue, type IssueOutcome } from './outcome.js';
import type { Room } from './room.js';
import type { IssueFacts, Turn } from './rules/facts.js';
import { decideIssue, type DecidedIssue } from './rules/decide.js';
import { ownPullRequests } from './rules/ending.js';
import { ancestorsOf, type Listing } from './rules/order.js';
import { HOLDS_SUB_ISSUES } from './rules/table.js';
import { runRequest } from './steps.js';

const ITS_TURN = 'its turn has come';

/** The backlog's issues in their order. Each start leaves less room for those behind it. */
export class Line {
  private readonly outcomes = new Map<IssueFacts, IssueOutcome>();
  /** By repository. What turns one issue away turns the next away too, so the gate is asked once. */
  private readonly refusals = new Map<Repository, Known<GateRefusal>>();
  /** Those whose history could not be read, each with the cause. */
  private readonly unread = new Map<IssueFacts, string>();
  /** How many were read, and then turned out not to start. */
  private readInVain = 0;

  constructor(
    private readonly pass: PollPass,
    private readonly listing: Listing,
    private readonly issues: readonly IssueFacts[],
    private readonly room: Room,
  ) {}

  /** First the issues that need no room, as they show how much there is. Then the others, one at a time. */
  async walk(): Promise<IssueOutcome[]> {
    const { pass, issues, outcomes, room } = this;
    for (const { issue } of issues) {
      const own = ownPullRequests(issue, pass.settings.config.bot);
      if (own.some(({ state }) => state === 'open')) room.addPullRequest(issue);
    }
    const decided = await decideIssues(pass, issues);
    for (const facts of issues) if (decided.has(facts)) await this.settle(facts, decided.get(facts));
    for (const { facts } of [...outcomes.values()].filter(hasClosed)) this.unblock(facts.issue);

    // An issue that is ahead of one that has started was passed over, perhaps as nobody admitted it. Those are read
    // even when there is no room, up to the first that is admitted, so that what they wait for does not come and go.
    let passedOverBefore = issues.findLastIndex(({ issue }) => room.holds(issue));
    for (const [index, facts] of issues.entries()) {
      if (outcomes.has(facts)) continue;
      await this.takeTurn(facts, index, index < passedOverBefore);
      if (facts.vetted?.standing.is === 'admitted') passedOverBefore = 0;
      if ((facts.vetted ?? this.unread.has(facts)) && !room.holds(facts.issue)) this.readInVain += 1;
    }
    return issues.flatMap((facts) => outcomes.get(facts) ?? []);
  }

  /** The listing is older than the closing, which may wake no pass. So those that waited for it get a turn now. */
  private unblock(closed: Item): void {
    const isIt = (blocker: NamedBlocker): boolean => blocker.state === 'open' && sameItem(blocker, closed);
    for (const [facts, { rule }] of this.outcomes) {
      if (rule !== 'blocked' || !facts.blockers.some(isIt)) continue;
      facts.blockers = facts.blockers.filter((blocker) => !isIt(blocker));
      this.outcomes.delete(facts);
    }
  }

  private async takeTurn(facts: IssueFacts, index: number, wasPassedOver: boolean): Promise<void> {
    facts.turn = this.turnOf(facts);
    const mayStart = this.wantsVetting(facts);
    // An epic's run may be on another pool than those that the gate has turned away.
    const refusal = mayStart && !hasLabel(facts.issue.labels, EPIC) ? await this.refusalOf(facts) : undefined;
    if (refusal && !refusal.known) return this.settle(facts, refusal);
    if (refusal && !wasPassedOver) {
      this.outcomes.set(facts, { facts, ...turnedAway({ reason: ITS_TURN }, refusal.value) });
      return;
    }
    if ((mayStart || wasPassedOver) && !facts.vetted && !this.unread.has(facts)) {
      const group = [facts, ...this.nextInLine(facts, index)];
      for (const [one, cause] of await readFact(this.pass, 'vetted', group)) this.unread.set(one, cause);
    }
    const cause = this.unread.get(facts);
    await this.settle(facts, cause ? unknown(cause) : (await decideIssues(this.pass, [facts])).get(facts));
  }

  private async settle(
    facts: IssueFacts,
    read: Known<DecidedIssue> = unknown('it was not decided'),
  ): Promise<void> {
    const { pass, room } = this;
    const short = pass.github.meter.shortOf(1);
    const outcome = read.known
      ? await actOn(pass, room, facts, read.value)
      : short
        ? leftOverIssue(facts, 'it is to be read', short)
        : unreadableIssue(facts, read.cause);
    this.outcomes.set(facts, outcome);

    const { plan, rule, candidate } = outcome;
    if (plan.step === 'implement' || rule === 'implementing' || rule === 'claimed') room.addRun(facts.issue);
    if (candidate?.ending?.is === 'open') room.addPullRequest(facts.issue);
  }

  private turnOf({ issue }: IssueFacts): Turn {
    const waiting = ancestorsOf(issue, this.listing)
      .map((above) => this.outcomes.get(above))
      .find((outcome) => outcome && HOLDS_SUB_ISSUES.includes(outcome.rule));
    return { ...this.room.usedBesides(issue), parentWaits: waiting?.rule };
  }

  private wantsVetting(facts: IssueFacts): boolean {
    const { settings, clock } = this.pass;
    const outcome = decideIssue({ ...facts, turn: this.turnOf(facts) }, settings, clock.now());
    return 'needs' in outcome && outcome.needs === 'vetted';
  }

  /** Those that are likely to start after this one, to be read with it. The more were read in vain, the more it takes. */
  private nextInLine({ backlog, turn }: IssueFacts, index: number): IssueFacts[] {
    const free = Math.min(backlog.maxRuns - (turn?.runsInFlight ?? 0), this.pass.settings.config.runsPerPass);
    const most = Math.min(free + this.readInVain, DETAILS_PER_QUERY) - 1;
    const next: IssueFacts[] = [];
    for (const facts of this.issues.slice(index + 1)) {
      if (next.length >= most) break;
      const isWaiting = !this.outcomes.has(facts) && !this.refusals.has(facts.issue.repository);
      if (isWaiting && this.wantsVetting(facts)) next.push(facts);
    }
    return next;
  }

  /** What the gate says with nothing read of the issue itself, so that none is read for a run that cannot start. */
  private async refusalOf(facts: IssueFacts): Promise<Known<GateRefusal> | undefined> {
    const { repository } = facts.issue;
    if (!this.refusals.has(repository)) {
      const read = await attempt(() =>
        this.pass.gate.admit(runRequest('implement', facts), { given: { itemUsd: 0 } }),
      );
      if (!read.known) this.refusals.set(repository, read);
      else if ('rule' in read.value && read.value.step === 'wait' && read.value.rule !== 'run-in-flight')
        this.refusals.set(repository, known(read.value));
    }
    return this.refusals.get(repository);
  }
}
