/** One pass over the backlog: list it, see to the runs that have ended, then start those whose turn it is. */
import { applies, type Applying } from '../../context.js';
import { DETAILS_PER_QUERY } from '../../github/client/batch.js';
import { attempt, isFailure, whole } from '../../github/client/failure.js';
import type { PassError } from '../../model/decision.js';
import { itemKey, sameItem, sameRepository, type Item, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { messageOf } from '../../model/mistake.js';
import { isFinished } from '../../model/run.js';
import { ON, wait } from '../../pulls/plan.js';
import { readBlockersOf, vetIssues } from '../../runs/backlog/read.js';
import { backlogOf } from '../../runs/backlog/standing.js';
import { REQUESTS_FOR_A_ROUND } from '../../runs/claim.js';
import { turnedAway, type Admitted, type GateRefusal } from '../../runs/rules/admission.js';
import type { PollPass } from '../source.js';
import { decideIssues, readFact } from './facts.js';
import { implementRuns, readListing, type ImplementRun } from './listing.js';
import { Room } from './room.js';
import { isPause, type Candidate, type IssueFacts, type IssuePlan, type Turn } from './rules/candidate.js';
import { decideIssue, type DecidedIssue } from './rules/decide.js';
import { ownPullRequests } from './rules/ending.js';
import { ancestorsOf, inOrder, type Listing } from './rules/order.js';
import { HOLDS_SUB_ISSUES } from './rules/table.js';
import { implementRequest, takeIssueStep, type IssueResult } from './steps.js';

/** What became of one issue. */
export interface IssueOutcome extends Omit<IssueResult, 'instead'> {
  facts: IssueFacts;
  /** Absent where it could not be read, or the gate turned it away unread. */
  candidate?: Candidate;
  rule: string;
  plan: IssuePlan;
}

/** The fresh read, and the longest of the steps. */
const REQUESTS_FOR_A_STEP = REQUESTS_FOR_A_ROUND + 3;

/** Gives an outcome for each issue, in the backlog's order. `named` is read whole, whatever it waits for. */
export async function pollBacklog(
  pass: PollPass,
  followed: readonly Repository[],
  named?: Item,
): Promise<{ outcomes: IssueOutcome[]; errors: PassError[] }> {
  const repositories = followed.filter((repository) => backlogOf(pass.settings, repository));
  if (repositories.length === 0) return { outcomes: [], errors: [] };
  const listed = await attempt(() => pass.gate.runs());
  if (!listed.known) {
    const message = `its backlog was not read, as the runs could not be listed: ${listed.cause}`;
    return { outcomes: [], errors: repositories.map((repository) => ({ repository, message })) };
  }
  const runs = implementRuns(listed.value);
  const { listing, errors } = await readListing(pass, repositories, runs);

  // An issue that is closed or has lost its label is in no listing, and its run is to be cancelled.
  const inFlight = runs.filter(({ run }) => !isFinished(run)).map(({ item }) => item);
  const strays = [...inFlight, ...(named ? [named] : [])].filter(
    (item) => !listing.has(itemKey(item)) && repositories.some((one) => sameRepository(one, item.repository)),
  );
  const unlisted = await readUnlisted(pass, strays, runs, errors);
  const line = [...unlisted, ...inOrder(listing)];
  const own = named && listing.get(itemKey(named));
  if (own) await readFact(pass, 'vetted', [own]);

  const outcomes = await new BacklogPass(pass, listing, line, new Room(runs)).run();
  const isReported = ({ facts: { issue }, plan }: IssueOutcome): boolean =>
    listing.has(itemKey(issue)) || plan.step !== 'skip' || (named !== undefined && sameItem(issue, named));
  return { outcomes: outcomes.filter(isReported), errors };
}

/** Of these, the ones that are indeed out of the backlog. Any other belongs to a listing that failed, or to another shard's. */
async function readUnlisted(
  pass: PollPass,
  items: readonly Item[],
  runs: readonly ImplementRun[],
  errors: PassError[],
): Promise<IssueFacts[]> {
  const unlisted: IssueFacts[] = [];
  for (const [item, read] of await vetIssues(pass, [
    ...new Map(items.map((one) => [itemKey(one), one])).values(),
  ])) {
    if (!read.known) errors.push({ ...item, message: `it could not be read: ${read.cause}` });
    const backlog = backlogOf(pass.settings, item.repository);
    if (!read.known || !backlog) continue;
    const {
      lineage: [history],
      standing,
    } = read.value;
    if (history.state === 'open' && standing.is !== 'withdrawn') continue;
    const own = runs.flatMap(({ run, item: on }) => (sameItem(on, item) ? run : []));
    const facts = { issue: history, comments: history.comments, vetted: read.value };
    unlisted.push({ ...facts, backlog, blockers: [], subIssues: [], runs: own });
  }
  return unlisted;
}

class BacklogPass {
  private readonly outcomes = new Map<IssueFacts, IssueOutcome>();
  /** By repository. What turns one issue away turns the next away too, so the gate is asked once. */
  private readonly refusals = new Map<Repository, GateRefusal>();
  private notAdmitted = 0;

  constructor(
    private readonly pass: PollPass,
    private readonly listing: Listing,
    private readonly line: readonly IssueFacts[],
    private readonly room: Room,
  ) {}

  async run(): Promise<IssueOutcome[]> {
    const { pass, line, outcomes, room } = this;
    for (const { issue } of line)
      if (ownPullRequests(issue, pass.settings.config.bot).some(({ state }) => state === 'open'))
        room.addPullRequest(issue);
    const decided = await decideIssues(pass, line);
    for (const facts of line) if (decided.has(facts)) await this.act(facts, decided.get(facts));

    // An issue that is ahead of one that has started was passed over, perhaps as nobody admitted it. Those are read
    // even when there is no room, up to the first that is admitted, so that what they wait for does not come and go.
    let passedOverBefore = line.findLastIndex(({ issue }) => room.holds(issue));
    for (const [index, facts] of line.entries()) {
      if (outcomes.has(facts)) continue;
      await this.takeTurn(facts, index, index < passedOverBefore);
      if (facts.vetted?.standing.is === 'admitted') passedOverBefore = 0;
      else if (facts.vetted) this.notAdmitted += 1;
    }
    return line.flatMap((facts) => outcomes.get(facts) ?? []);
  }

  private async takeTurn(facts: IssueFacts, index: number, wasPassedOver: boolean): Promise<void> {
    facts.turn = this.turnOf(facts);
    const mayStart = this.wantsVetting(facts);
    const refusal = mayStart ? await attempt(() => this.refusalOf(facts)) : undefined;
    if (refusal && !refusal.known) return this.act(facts, refusal);

    if (!facts.vetted && (wasPassedOver || (mayStart && !refusal?.value))) {
      const cause = (await readFact(this.pass, 'vetted', [facts, ...this.nextInLine(facts, index)])).get(
        facts,
      );
      if (cause) return this.act(facts, { known: false, cause });
    } else if (refusal?.value) {
      const turned = turnedAway({ reason: 'its turn has come' }, refusal.value);
      return void this.outcomes.set(facts, { facts, ...turned });
    }
    await this.act(facts, (await decideIssues(this.pass, [facts])).get(facts));
  }

  private turnOf({ issue }: IssueFacts): Turn {
    const waiting = ancestorsOf(issue, this.listing)
      .map((above) => this.outcomes.get(above))
      .find((outcome) => outcome && HOLDS_SUB_ISSUES.includes(outcome.rule));
    return { ...this.room.usedBesides(issue), parentWaits: waiting?.rule };
  }

  private wantsVetting(facts: IssueFacts): boolean {
    const outcome = decideIssue(
      { ...facts, turn: this.turnOf(facts) },
      this.pass.settings,
      this.pass.clock.now(),
    );
    return 'needs' in outcome && outcome.needs === 'vetted';
  }

  /** Those that are likely to start after this one, to be read with it. The more were not admitted, the more it takes. */
  private nextInLine({ backlog, turn }: IssueFacts, index: number): IssueFacts[] {
    const free = Math.min(backlog.maxRuns - (turn?.runsInFlight ?? 0), this.pass.settings.config.runsPerPass);
    const most = Math.min(free + this.notAdmitted, DETAILS_PER_QUERY) - 1;
    const next: IssueFacts[] = [];
    for (const facts of this.line.slice(index + 1)) {
      if (next.length >= most) break;
      const isOpen = !this.outcomes.has(facts) && !this.refusals.has(facts.issue.repository);
      if (isOpen && this.wantsVetting(facts)) next.push(facts);
    }
    return next;
  }

  /** What the gate says with nothing read of the issue itself, so that none is read for a run that cannot start. */
  private async refusalOf(facts: IssueFacts): Promise<GateRefusal | undefined> {
    const { repository } = facts.issue;
    const ruling =
      this.refusals.get(repository) ??
      (await this.pass.gate.admit(implementRequest(facts), { given: { itemUsd: 0 } }));
    if (!('rule' in ruling) || ruling.step === 'needs-human' || ruling.rule === 'run-in-flight')
      return undefined;
    this.refusals.set(repository, ruling);
    return ruling;
  }

  /** Takes the issue's step, or says why not. Whatever goes wrong stays with this issue. */
  private async act(facts: IssueFacts, read: Known<DecidedIssue> | undefined): Promise<void> {
    const { pass, room } = this;
    if (!read?.known) {
      const error = `it could not be read: ${read?.cause ?? 'it was not decided'}`;
      return void this.outcomes.set(facts, {
        facts,
        rule: 'unreadable',
        plan: wait(error, ON.nextPass),
        error,
      });
    }
    const outcome: IssueOutcome = { facts, ...read.value };
    this.outcomes.set(facts, outcome);
    const { step, reason } = outcome.plan;
    try {
      const through = await this.letThrough(outcome);
      if (through && applies(pass)) await this.apply(pass, outcome);
      else if (through?.admitted) pass.gate.count(implementRequest(facts), through.admitted.pool);
      if (!isPause(outcome.plan)) pass.budget.count();
    } catch (thrown) {
      const [rule, error] = isFailure(thrown, 'limited')
        ? ['budget', `${reason}, but ${thrown.message}`]
        : ['step-failed', `its ${step} step failed: ${messageOf(thrown)}`];
      pass.budget.count();
      Object.assign(outcome, { rule, plan: wait(error, ON.nextPass), error });
    }

    if (outcome.plan.step === 'implement' || ['implementing', 'claimed'].includes(outcome.rule))
      room.addRun(facts.issue);
    const ending = outcome.candidate?.ending;
    if (ending && 'is' in ending && ending.is === 'open') room.addPullRequest(facts.issue);
  }

  private async apply(pass: Applying<PollPass>, outcome: IssueOutcome): Promise<void> {
    const { facts } = outcome;
    // Runs first: one that ends between the two reads has left its note by the second.
    if (outcome.plan.step === 'implement')
      this.room.addRuns(implementRuns(await pass.gate.runs({ afresh: true })));
    const cause = (await readFact(pass, 'vetted', [facts])).get(facts);
    if (cause) whole({ known: false, cause });
    if (outcome.plan.step !== 'cancel') facts.blockers = await this.rereadBlockers(facts);
    // An issue that was decided before its turn does not start out of it.
    facts.turn &&= this.turnOf(facts);
    const fresh = (await decideIssues(pass, [facts])).get(facts);
    if (!fresh)
      return void Object.assign(outcome, {
        rule: 'changed',
        plan: wait('it changed while it was read', ON.nextPass),
      });

    Object.assign(outcome, whole(fresh));
    const through = await this.letThrough(outcome, { afresh: true });
    if (!through) return;
    const { instead, ...result } = await takeIssueStep(
      pass,
      outcome.plan,
      whole(fresh).candidate,
      through.admitted,
    );
    Object.assign(outcome, result, instead);
  }

  private async rereadBlockers({ issue, subIssues }: IssueFacts): Promise<IssueFacts['blockers']> {
    const blockers = (await readBlockersOf(this.pass, [issue])).get(issue) ?? [];
    return blockers.filter((blocker) => !subIssues.some((sub) => sameItem(sub, blocker)));
  }

  /** The gate and the caps of the pass. They hold in a preview too, so that it shows what would happen. */
  private async letThrough(
    outcome: IssueOutcome,
    { afresh = false } = {},
  ): Promise<{ admitted?: Admitted } | undefined> {
    const { gate, budget, writers, github } = this.pass;
    const ruling =
      outcome.plan.step === 'implement'
        ? await gate.admit(implementRequest(outcome.facts), { afresh })
        : undefined;
    if (ruling && 'rule' in ruling) Object.assign(outcome, turnedAway(outcome.plan, ruling));
    if (isPause(outcome.plan)) return undefined;

    const short = writers && !afresh ? github.meter.shortOf(REQUESTS_FOR_A_STEP) : undefined;
    const cause = budget.spent ?? short;
    if (!cause) return { admitted: ruling && 'pool' in ruling ? ruling : undefined };
    const plan = wait(`${outcome.plan.reason}, but ${cause}`, ON.nextPass);
    Object.assign(
      outcome,
      budget.spent ? { rule: 'max-writes', plan } : { rule: 'budget', plan, error: plan.reason },
    );
    return undefined;
  }
}
