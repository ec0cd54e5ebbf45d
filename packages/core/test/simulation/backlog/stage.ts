/** The organization that a history about the backlog plays in, the real steps that run over it, and its true record. */
import { ACTIONS_BOT, type Issue, type Item, type PullRequest } from '@agent-board/simulator';
import { composeRun, type ComposedRun } from '../../../src/commands/compose-run.js';
import { poll } from '../../../src/commands/poll.js';
import type { RunKind } from '../../../src/model/run.js';
import { Scene } from '../../scene.js';
import { BOT_APP, OPERATOR, REVIEWER, STRANGER, TRIAGER } from '../cast.js';
import { Journal, type PassRecord } from '../journal.js';
import { lookAtIssues, type Moment } from '../oracle/backlog/look.js';
import type { Job, Line } from '../scheduler.js';
import { Agents, type AgentRun } from './agents.js';
import type { BacklogFleet } from './history.js';

const BOTS = { app: BOT_APP, operator: OPERATOR };

/** Something that a person or an App wrote. Its mark stands in no other text. */
export interface Text {
  mark: string;
  by: string;
  order: number;
  at: number;
  /** The issue whose title or description it replaced. */
  changed?: Issue;
}

export class BacklogStage {
  readonly bot;
  readonly sim;
  readonly ops;
  readonly journal;
  /** They are in different shards. */
  readonly repositories;
  readonly agents = new Agents(this);
  readonly issues: Issue[] = [];
  /** The issue that each pull request closes. */
  readonly origins = new Map<PullRequest, Issue>();
  /** The issues that a pass made, each with the one that it was planned for. */
  readonly steps = new Map<Issue, Issue>();
  /** The blockers that each issue's description names. */
  readonly dependencies = new Map<Issue, Issue[]>();
  readonly texts: Text[] = [];
  /** How the issues stood after each change. */
  readonly moments: Moment[] = [];
  /** Those that saw to one repository only. */
  readonly shardedPasses = new Set<PassRecord>();
  hasRested = false;
  private readonly scene;

  constructor(readonly fleet: BacklogFleet) {
    const settings = { autoCloseIssues: fleet.closesIssues };
    const config = {
      follow: ['acme/app', 'acme/shop'],
      backlog: fleet.backlog,
      commands: true,
      approvers: [REVIEWER],
      runsPerPass: 3,
    };
    this.bot = BOTS[fleet.bot];
    this.scene = new Scene(config, { bot: this.bot, app: settings, rateLimits: false });
    this.sim = this.scene.sim;
    this.ops = this.scene.ops;
    this.journal = new Journal(this.sim);
    this.repositories = [this.scene.app, this.sim.repository('acme/shop', settings)];
    for (const repository of this.repositories)
      repository.collaborator(TRIAGER, 'triage').collaborator(STRANGER, 'read');
  }

  get items(): Item[] {
    return [...this.issues, ...this.origins.keys()];
  }

  /** A new text. */
  write(by: string, changed?: Issue): string {
    const order = this.sim.nextId();
    const mark = `Words of ${by}, no ${order}.`;
    this.texts.push({ mark, by, order, at: this.sim.clock.stamp(), changed });
    return mark;
  }

  noteChange(): void {
    const steps = this.issues
      .flatMap(({ subIssues }) => subIssues)
      .filter((one) => !this.issues.includes(one));
    this.issues.push(...steps);
    for (const step of steps) this.steps.set(step, step.parent as Issue);
    this.moments.push({ order: this.sim.nextId(), at: this.sim.clock.stamp(), issues: lookAtIssues(this) });
  }

  pollJob(index?: number): Job {
    const shard = index ? { index, count: 2 } : undefined;
    const run: Job['run'] = (through, record) => {
      if (shard) this.shardedPasses.add(record);
      return poll(this.scene.context({ through }), { shard });
    };
    return { is: 'poll', run };
  }

  runFirstJob({ run }: AgentRun, through: Line): Promise<ComposedRun> {
    const { kind, repo = '', item, task } = this.ops.dispatches.find((one) => one.run === run)?.inputs ?? {};
    const own = { id: run.id, workflow: run.workflow.file, event: run.event };
    const context = this.scene.context({ through, run: own, apply: false, as: ACTIONS_BOT });
    return composeRun(context, { kind: kind as RunKind, repo, item: Number(item), task });
  }
}
