/** The pull request that a history about delivery plays on, and the real deliver step. */
import { rmSync } from 'node:fs';
import { MINUTE, type Commit, type PullRequest } from '@agent-board/simulator';
import { deliver } from '../../../src/commands/deliver.js';
import { checkout, handOver, markRound, withGit } from '../../runs/delivery/builders.js';
import { RUN } from '../../scene.js';
import { BOT, HOLD, OPERATOR, WRITER } from '../cast.js';
import { Journal } from '../journal.js';
import type { Line } from '../scheduler.js';
import { makeMove } from './agent.js';
import { change, FIRST_TEXT, SHARED, type Change, type Edit } from './edits.js';
import type { DeliveryEvent, DeliveryFleet, Move } from './history.js';

const ARTIFACT = 77;

export class DeliveryStage {
  private readonly scene = withGit();
  readonly sim = this.scene.sim;
  readonly journal = new Journal(this.sim);
  readonly pr: PullRequest;
  /** What each commit did, apart from those of this run's agent. */
  readonly changes = new Map<Commit, Change>();
  /** What the agent wrote itself, and by which move. */
  readonly agentsChanges: (Change & { move: Move['name'] })[] = [];
  /** Each push of ours that arrived, from the head as it really was. */
  readonly pushes: { from: Commit; to: Commit }[] = [];
  /** The run's work: the commits that its agent began and ended on, and where its bundle is. */
  readonly work = {
    start: '',
    tip: '',
    artifact: `${this.scene.ops.url}/actions/runs/${RUN}/artifacts/${ARTIFACT}`,
  };

  constructor(readonly fleet: DeliveryFleet) {
    const { scene, sim } = this;
    scene.app.file(SHARED, FIRST_TEXT);
    this.pr = scene.app.pullRequest({ author: BOT, branch: 'dispatch/work' });
    for (const { by, edit } of fleet.commits) this.commit('branch', by === 'bot' ? BOT : by, edit);
    for (const edit of fleet.gains) this.commit('base', WRITER, edit);
    markRound(scene, this.pr, { run: RUN });

    let from = this.pr.head;
    sim.beforeRequest(() => (from = this.pr.head));
    sim.afterRequest(({ name, applied }) => {
      if (name === 'git/push' && applied) this.pushes.push({ from, to: this.pr.head });
    });
  }

  async runAgent(): Promise<void> {
    const { scene, sim, pr } = this;
    const clone = await checkout(scene, pr);
    try {
      for (const [index, move] of this.fleet.moves.entries()) {
        sim.clock.advance(MINUTE);
        clone.time = sim.clock.now();
        const own = await makeMove(clone, move, `agent-${index + 1}`);
        if (own) this.agentsChanges.push({ ...own, move: move.name });
      }
      Object.assign(this.work, { start: pr.sha, tip: await clone.git('rev-parse', 'HEAD') });
      await handOver(scene, clone);
    } finally {
      rmSync(clone.folder, { recursive: true });
    }
  }

  deliver(through: Line): Promise<unknown> {
    const { scene, sim, pr } = this;
    const run = { id: RUN, workflow: 'dispatch.yml', event: 'workflow_dispatch' };
    const target = { kind: 'fix', repo: pr.repository.fullName, item: pr.number, head: scene.head } as const;
    const result = { resultDir: scene.folder, artifactId: ARTIFACT };
    return deliver(scene.context({ through, run }), { ...target, ...result, token: sim.token(BOT) });
  }

  happen({ name, edit }: DeliveryEvent): void {
    const { pr } = this;
    const events: Record<DeliveryEvent['name'], () => unknown> = {
      push: () => this.commit('branch', WRITER, edit),
      'force-push': () => pr.forcePush({ by: OPERATOR, message: 'All in one' }),
      'move-base': () => this.commit('base', OPERATOR, edit),
      hold: () => pr.label(HOLD, OPERATOR),
      close: () => pr.close(OPERATOR),
    };
    if (pr.state === 'open') events[name]();
  }

  async close(): Promise<void> {
    await this.sim.close();
    rmSync(this.scene.folder, { recursive: true });
  }

  private commit(where: 'branch' | 'base', by: string, edit: Edit): void {
    const { pr, sim } = this;
    const tip = (): Commit => (where === 'branch' ? pr.head : pr.repository.tip);
    const message = `${by}-${this.changes.size + 1}`;
    const made = change(edit, message, String(tip().tree.get(SHARED)));
    // Two commits of one person can have the same second, as after `git am`.
    sim.clock.advance(edit.section * MINUTE);
    (where === 'branch' ? pr : pr.repository).push({ by, message, files: made.files });
    this.changes.set(tip(), made);
  }
}
