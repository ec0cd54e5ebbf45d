/** The organization that a history plays in, and the real passes that run over it. */
import { HOUR, type Issue, type PullRequest, type Repository, type Simulator } from '@agent-board/simulator';
import { execute } from '../../src/commands/execute.js';
import { poll } from '../../src/commands/poll.js';
import type { Carrier } from '../../src/context.js';
import { known } from '../../src/model/known.js';
import { address } from '../organization.js';
import { Scene } from '../scene.js';
import { AGENT, BOT, LANE_LINES, MENTION, MERGE_ONLY, OPERATOR, PAUSED, STRANGER, WRITER } from './cast.js';
import { begin } from './events.js';
import type { Fleet, Pass } from './history.js';
import { Journal, type Answer } from './journal.js';
import type { Command } from './people/acts.js';
import { requestFor } from './requests.js';
import type { Job, Line } from './scheduler.js';

const AUTHORS = { agent: AGENT, 'merge-only': MERGE_ONLY, stranger: STRANGER };
const POSTS = ['comment', 'create_issue', 'file_bug'];
const LIFTS = ['remove_needs_human', 'clear_needs_human'];

export class Stage {
  private readonly scene: Scene;
  readonly bot: string;
  readonly sim: Simulator;
  readonly journal: Journal;
  readonly app: Repository;
  readonly ops: Repository;
  readonly requests: Issue;
  readonly log: Issue;
  readonly nudges: Issue;
  /** In a repository that is not followed. */
  readonly outside: Issue;
  readonly pullRequests: PullRequest[];
  /** A free issue, a held one that the operator has released, and a held one that a stranger says is released. */
  readonly issues: Issue[];
  /** The fix rounds that each pull request had before the history began. */
  readonly earlierRounds = new Map<PullRequest, number>();
  readonly commands: Command[] = [];
  /** When another than its author edited a text, or a thread was resolved, as a number of the simulator's sequence. */
  readonly spoiled = new Map<object, number>();
  /** Nothing may merge before this time. */
  readonly frozenUntil: number;
  /** When the faults stopped. */
  restedFrom = Infinity;
  private pageIssue: Issue | undefined;
  private lastAnswer: Answer | undefined;
  private lastRun = 0;

  /** `config` holds further keys of agent-board.json. */
  constructor(
    readonly fleet: Fleet,
    config: object = {},
  ) {
    const scene = (this.scene = new Scene({}, { rateLimits: false, bot: fleet.people?.bot ?? BOT }));
    ({ bot: this.bot, sim: this.sim, app: this.app, ops: this.ops } = scene);
    ({ requests: this.requests, log: this.log, nudges: this.nudges } = scene);
    this.journal = new Journal(this.sim);
    this.outside = this.sim.repository('other/lib').issue({ author: STRANGER });
    this.frozenUntil = this.sim.clock.now() + (fleet.people?.frozenHours ?? 0) * HOUR;
    this.writeSettings(config);
    this.ops.collaborator(STRANGER, 'read');
    this.app.configure({ private: fleet.isPrivate }).collaborator(STRANGER, 'read');
    const signatures = fleet.rules === 'signed';
    if (fleet.rules !== 'none')
      this.app.ruleset({
        requiredChecks: ['ci'],
        strict: signatures || fleet.rules === 'strict',
        signatures,
      });
    if (fleet.rules === 'queue') this.app.mergeQueue();
    const authors = { ...AUTHORS, bot: this.bot };
    this.pullRequests = fleet.pullRequests.map(({ author, start }) => begin(this, authors[author], start));
    const held = (): Issue => this.app.issue().label('needs-human', OPERATOR);
    this.issues = [this.app.issue(), held(), held()];
    if (fleet.people?.startsPaused) this.page.label(PAUSED, WRITER);
    this.sim.clock.advance(HOUR);
    this.issues[1]?.comment(OPERATOR, '/release');
    this.issues[2]?.comment(STRANGER, '/release');
  }

  /** It is made on first mention, so it takes no number in a fleet that has none. */
  get page(): Issue {
    return (this.pageIssue ??= this.ops.issue({ title: 'Page' }));
  }

  jobFor(pass: Pass): Job {
    if (pass.is === 'poll') {
      const mentionToken = this.sim.token(OPERATOR);
      return { is: 'poll', run: (line) => poll(this.context(line, pass), { mentionToken }) };
    }
    const answer = (pass.replay && this.lastAnswer) || this.answer(pass.requests);
    return { is: 'execute', answer, run: (line) => execute(this.context(line), { resultUrl: answer.url }) };
  }

  private answer(wanted: (Pass & { is: 'execute' })['requests']): Answer {
    const lines = wanted.map(({ name, on }) => JSON.stringify(requestFor(this, name, on)));
    const { url } = this.scene.answer(['```supervisor-actions', ...lines, '```'].join('\n'));
    return (this.lastAnswer = { url, isInvalid: wanted.some(({ name }) => name === 'invalid') });
  }

  /** The scene's own steps forget the requests before them, and the oracle needs them all. */
  private context(through: Line, { stateLost = false, maxRequests = 500 } = {}) {
    const { carried } = this.scene;
    const carrier: Carrier = {
      load: async () => known(stateLost ? {} : carried.poll),
      save: async (files) => void (carried.poll = files),
    };
    return this.scene.context({ through, maxRequests, carrier, run: { number: (this.lastRun += 1) } });
  }

  private writeSettings(config: object): void {
    const { options, dailyCap, followsMissing, people, lane } = this.fleet;
    // The settings refuse what rests on telling the bot from the operator.
    const isApart = this.bot !== OPERATOR;
    const capped = isApart ? [...POSTS, ...LIFTS] : POSTS;
    this.scene.pools = { small: { tier: 2 }, large: { tier: 1 } };
    this.scene
      .configure({
        follow: followsMissing ? ['acme/absent', 'acme/app'] : ['acme/app'],
        agents: [{ author: AGENT, mention: MENTION }],
        mergeAuthors: [MERGE_ONLY],
        mergeQueue: { tries: 1 },
        page: people && address(this.page),
        freezeUntil: people?.frozenHours ? new Date(this.frozenUntil).toISOString() : undefined,
        lanes: lane && [{ name: 'docs', paths: ['docs/**'], maxLines: LANE_LINES, review: false, ...lane }],
        ...options,
        operatorAnswers: isApart && options.operatorAnswers,
        ...config,
      })
      .withNudges({ dailyCap })
      .withAgent({
        pool: 'large',
        tracker: 'acme/app',
        kinds: ['triage'],
        maxDispatchesPerPass: 1,
        maxDispatchesPerDay: dailyCap,
        dailyCaps: Object.fromEntries(capped.map((action) => [action, dailyCap])),
      });
  }
}
