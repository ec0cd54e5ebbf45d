/** One repository with what `init` wrote, left to its workflows, a scripted agent and a scripted person. */
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runBuiltCommand } from '@agent-board/action-kit/test/built';
import { Jobs } from '@agent-board/action-kit/test/jobs';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { DAY, Simulator, type Issue } from '@agent-board/simulator';
import { parse as parseSettings } from 'jsonc-parser';
import { Agent, type RATES } from './agent.js';
import { Person, PERSON, type Options } from './person.js';
import { CI_FILE, createProject, markConflicts } from './project.js';
import { Runners, type Step } from './runners.js';
import type { Ticket } from './tickets.js';
import { Timeline } from './timeline.js';

export const BOT = 'agent-board[bot]';

const EVENING = '2026-03-02T18:00:00Z';
const GIVES_UP_AFTER = 10 * DAY;

/** pools.json, with the key that a night reads. */
type Pools = Record<string, { budgetUsd: number } | undefined>;

export interface Plan {
  tickets: Ticket[];
  /** Changes the starter's agent-board.json. */
  settings?: (starter: Options) => Options;
  /** By path, in place of those that `init` writes. */
  files?: Record<string, string>;
  /** In place of the agent's usual ones. */
  rates?: typeof RATES;
  /** The time between the person's visits, in place of the usual one. */
  looksEvery?: number;
}

/** Takes the starter's lanes out of shadow mode. */
export function withLanesApplied(starter: Options): Options {
  return { ...starter, lanes: starter.lanes?.map((lane) => ({ ...lane, apply: true })) };
}

export class Night {
  readonly sim = new Simulator({ now: EVENING });
  readonly repository = createProject(this.sim);
  /** The issue that `page` names. */
  readonly page: Issue = this.repository.issue({ author: BOT, title: 'Agents' });
  /** agent-board.json as `init` wrote it, and as this night has it. */
  readonly starter: Options;
  readonly options: Options;
  readonly pools: Pools;
  readonly person: Person;
  readonly agent: Agent;
  private readonly timeline = new Timeline(this.sim.clock);
  private readonly runners: Runners;

  /** End it with `sim.close()`. */
  static async begin(plan: Plan): Promise<Night> {
    const night = new Night(plan, { ...(await starterFiles()), ...plan.files });
    await night.sim.listen();
    return night;
  }

  private constructor(plan: Plan, files: Record<string, string>) {
    const { tickets, settings = (same) => same, rates, looksEvery } = plan;
    const { sim, repository, timeline } = this;
    const starter = parseSettings(files[DEFAULT_PATHS.config] ?? '') as Options;
    this.starter = starter;
    this.pools = parseSettings(files[DEFAULT_PATHS.pools] ?? '') as Pools;
    this.options = settings({
      ...starter,
      page: { repository: repository.fullName, issue: this.page.number },
    });
    repository.push({
      by: PERSON,
      files: { ...files, [DEFAULT_PATHS.config]: JSON.stringify(this.options) },
    });
    repository.check('test');
    // The rest of a pass sees the conflicts that its merge has made.
    sim.afterRequest(({ write }) => write && markConflicts(repository));

    const person = (this.person = new Person(repository, this.options));
    const agent = (this.agent = new Agent(sim.clock, (item) => person.ticketOf(item), rates));
    const jobs = new Jobs(sim, repository, sim.token(BOT));
    this.runners = new Runners({ sim, repository, timeline, jobs, agent });
    person.file(tickets);
    timeline.start(person.attend(agent, looksEvery));
  }

  get issues(): Issue[] {
    return [...this.person.issues.keys()];
  }

  /** Each run of a built action so far. */
  get steps(): Step[] {
    return this.runners.steps;
  }

  /** Every issue is closed, and every run has ended. */
  get isOver(): boolean {
    return (
      this.issues.every(({ state }) => state === 'closed') &&
      this.repository.runs.every(({ status }) => status === 'completed')
    );
  }

  /** Lets time pass until it is so. */
  async until(isSo: () => boolean): Promise<void> {
    const { sim, repository } = this;
    while (!isSo()) {
      if (sim.clock.now() - repository.createdAt > GIVES_UP_AFTER)
        throw new Error(`The work is stuck. The page says:\n${this.page.body}`);
      await this.timeline.step();
      markConflicts(repository);
      this.runners.wake();
    }
  }
}

/** By path: the project's CI, and all that the built `init` writes beside it. */
async function starterFiles(): Promise<Record<string, string>> {
  const cwd = mkdtempSync(join(tmpdir(), 'agent-board-night-'));
  mkdirSync(join(cwd, dirname(CI_FILE.path)), { recursive: true });
  writeFileSync(join(cwd, CI_FILE.path), CI_FILE.text);
  const { exitCode, stdout, stderr } = await runBuiltCommand(
    ['init', '--json', '--operator', PERSON, '--bot', BOT],
    {},
    { cwd },
  );
  if (exitCode !== 0) throw new Error(`init failed:\n${stderr}`);
  const { files } = JSON.parse(stdout) as { files: { path: string }[] };
  return Object.fromEntries(
    [CI_FILE, ...files].map(({ path }) => [path, readFileSync(join(cwd, path), 'utf8')]),
  );
}
