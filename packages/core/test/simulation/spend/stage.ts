/** The organization that a history about dollars plays in, and the real steps that run over it. */
import { ACTIONS_BOT, HOUR, type Issue, type Item, type PullRequest } from '@agent-board/simulator';
import { composePass } from '../../../src/commands/compose.js';
import { composeRun } from '../../../src/commands/compose-run.js';
import { execute } from '../../../src/commands/execute.js';
import { poll } from '../../../src/commands/poll.js';
import { trigger } from '../../../src/commands/trigger.js';
import { known } from '../../../src/model/known.js';
import type { RunKind } from '../../../src/model/run.js';
import { Scene, type StepOptions } from '../../scene.js';
import { OPERATOR } from '../cast.js';
import { Journal } from '../journal.js';
import type { Job, Line } from '../scheduler.js';
import { PACED_BUDGETS, POOLS, type SpendFleet, type SpendPass } from './history.js';
import { Runners, type Attempt, type Outputs } from './runners.js';

/** It is not in the shard of acme/app. */
const SECOND_REPOSITORY = 'acme/shop';
const NOTHING_CARRIED = { load: async () => known({}), save: async () => undefined };
const PACED_POOLS = Object.fromEntries(
  Object.entries(POOLS).map(([name, pool]) => [name, { ...pool, weeklyUsd: PACED_BUDGETS * pool.budgetUsd }]),
);
let emptyReport: string | undefined;

export class SpendStage {
  private readonly scene = new Scene({}, { rateLimits: false });
  readonly sim = this.scene.sim;
  readonly ops = this.scene.ops;
  readonly journal = new Journal(this.sim);
  readonly runners = new Runners(this);
  readonly pullRequests: PullRequest[];
  /** One that no pull request closes, and then the others. */
  readonly issues: Issue[] = [this.scene.app.issue()];
  /** The issue that each pull request closes, if any. */
  readonly origins = new Map<Item, Issue>();
  /** Once the scenes are over, an agent's push mends its pull request. */
  isResting = false;

  constructor(readonly fleet: SpendFleet) {
    const { spend, fixPools, agentPool, isPrivate, isPaced } = fleet;
    const other = this.sim.repository(SECOND_REPOSITORY, { private: isPrivate });
    this.scene.pools = isPaced ? PACED_POOLS : POOLS;
    this.scene
      .configure({ follow: ['acme/app', SECOND_REPOSITORY], spend, fixPools, pace: isPaced ? {} : undefined })
      .withAgent({ pool: agentPool, kinds: ['triage'], maxDispatchesPerPass: 1, maxDispatchesPerDay: 9 });
    this.pullRequests = fleet.pullRequests.map(({ closesIssue }, index) => {
      const repository = index % 2 ? other : this.scene.app;
      const issue = closesIssue ? repository.issue() : undefined;
      const pr = this.scene.red({ body: issue ? `Closes #${issue.number}` : 'Mends it.' }, repository);
      if (issue) this.origins.set(pr, issue);
      return pr;
    });
    this.issues.push(...this.origins.values());
    this.sim.clock.advance(HOUR);
  }

  get items(): Item[] {
    return [...this.pullRequests, ...this.issues];
  }

  /** The supervisor's run is queued like any other, so it is no job yet. */
  begin(pass: SpendPass): Job[] {
    if (pass.is === 'supervisor') {
      const run = this.ops.run({ workflow: 'supervisor.yml', event: 'schedule' });
      this.runners.enqueue(run, { pool: this.fleet.agentPool });
      return [];
    }
    if (pass.is === 'poll') {
      const shard = pass.shard ? { index: pass.shard, count: 2 } : undefined;
      return [{ is: 'poll', run: (line) => poll(this.context(line), { shard }) }];
    }
    const { repository, number: item } = this.issues[pass.on % this.issues.length] as Issue;
    const run = { repository: repository.fullName, item, kind: 'triage', pool: 'small', reason: 'no-plan' };
    const { url } = this.scene.answer([{ type: 'supervisor_action', action: 'dispatch', ...run }]);
    return [{ is: 'execute', run: (line) => execute(this.context(line), { resultUrl: url }) }];
  }

  startByHand(item: Item, pool: string | undefined): void {
    const kind = this.pullRequests.includes(item as PullRequest) ? 'fix' : 'triage';
    const inputs = { kind, repo: item.repository.fullName, item: String(item.number), ...(pool && { pool }) };
    this.ops.workflow('dispatch.yml').dispatch(this.sim.user(OPERATOR), 'main', inputs);
  }

  /** Compose or the trigger. It gives nothing where the trigger wakes no agent. */
  async runFirstJob({ run, number, item, pool }: Attempt, line: Line): Promise<Outputs | undefined> {
    const own = { id: run.id, attempt: number, workflow: run.workflow.file, event: run.event };
    const context = this.context(line, { run: own, apply: false, as: item ? ACTIONS_BOT : undefined });
    if (!item) {
      const report = await trigger(context, { health: (emptyReport ??= this.scene.file('[]')), daily: true });
      line.say(report.reason);
      return report.start && composePass(context, { task: report.start.task });
    }
    const kind = run.title.split(' ')[0] as RunKind;
    return composeRun(context, {
      kind,
      repo: item.repository.fullName,
      item: item.number,
      task: 'Go.',
      pool,
    });
  }

  pushTo(pr: PullRequest): void {
    pr.push().check('ci', this.isResting ? 'success' : 'failure');
  }

  private context(through: Line, options: StepOptions = {}) {
    return this.scene.context({ through, carrier: NOTHING_CARRIED, ...options });
  }
}
