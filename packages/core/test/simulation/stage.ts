/** The organization that a history plays in, and the real passes that run over it. */
import { HOUR, type Issue, type PullRequest } from '@agent-board/simulator';
import { execute } from '../../src/commands/execute.js';
import { poll } from '../../src/commands/poll.js';
import type { Carrier } from '../../src/context.js';
import { known } from '../../src/model/known.js';
import { Scene } from '../scene.js';
import { AGENT, BOT, MENTION, MERGE_ONLY, OPERATOR, STRANGER } from './cast.js';
import { begin } from './events.js';
import type { Fleet, Pass } from './history.js';
import { Journal, type Answer } from './journal.js';
import { requestFor } from './requests.js';
import type { Job, Line } from './scheduler.js';

const AUTHORS = { bot: BOT, agent: AGENT, 'merge-only': MERGE_ONLY, stranger: STRANGER };
const CAPPED = ['comment', 'create_issue', 'file_bug', 'remove_needs_human', 'clear_needs_human'];

export class Stage {
  private readonly scene = new Scene({}, { rateLimits: false });
  readonly sim = this.scene.sim;
  readonly journal = new Journal(this.sim);
  readonly app = this.scene.app;
  readonly ops = this.scene.ops;
  readonly requests = this.scene.requests;
  readonly log = this.scene.log;
  readonly nudges = this.scene.nudges;
  /** In a repository that is not followed. */
  readonly outside = this.sim.repository('other/lib').issue({ author: STRANGER });
  readonly pullRequests: PullRequest[];
  /** A free issue, a held one that the operator has released, and a held one that a stranger says is released. */
  readonly issues: Issue[];
  /** The fix rounds that each pull request had before the history began. */
  readonly earlierRounds = new Map<PullRequest, number>();
  private lastAnswer: Answer | undefined;
  private lastRun = 0;

  /** `config` holds further keys of agent-board.json. */
  constructor(
    readonly fleet: Fleet,
    config: object = {},
  ) {
    this.writeSettings(config);
    this.app.configure({ private: fleet.isPrivate }).collaborator(STRANGER, 'read');
    if (fleet.rules !== 'none')
      this.app.ruleset({ requiredChecks: ['ci'], strict: fleet.rules === 'strict' });
    if (fleet.rules === 'queue') this.app.mergeQueue();
    this.pullRequests = fleet.pullRequests.map(({ author, start }) => begin(this, AUTHORS[author], start));
    const held = (): Issue => this.app.issue().label('needs-human', OPERATOR);
    this.issues = [this.app.issue(), held(), held()];
    this.sim.clock.advance(HOUR);
    this.issues[1]?.comment(OPERATOR, '/release');
    this.issues[2]?.comment(STRANGER, '/release');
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
    const { options, dailyCap, followsMissing } = this.fleet;
    this.scene.pools = { small: { tier: 2 }, large: { tier: 1 } };
    this.scene
      .configure({
        follow: followsMissing ? ['acme/absent', 'acme/app'] : ['acme/app'],
        agents: [{ author: AGENT, mention: MENTION }],
        mergeAuthors: [MERGE_ONLY],
        mergeQueue: { tries: 1 },
        ...options,
        ...config,
      })
      .withNudges({ dailyCap })
      .withAgent({
        pool: 'large',
        tracker: 'acme/app',
        kinds: ['triage'],
        maxDispatchesPerPass: 1,
        maxDispatchesPerDay: dailyCap,
        dailyCaps: Object.fromEntries(CAPPED.map((action) => [action, dailyCap])),
      });
  }
}
