/** The organization that a history plays in, and the real passes that run over it. */
import { HOUR, Simulator, type Issue, type PullRequest, type Repository } from '@agent-board/simulator';
import { execute } from '../../src/commands/execute.js';
import type { CarriedFiles, Context } from '../../src/context.js';
import { connect } from '../../src/github/client/client.js';
import { known } from '../../src/model/known.js';
import { poll } from '../../src/poll/pass.js';
import { AGENT, BOT, MENTION, MERGE_ONLY, OPERATOR, STRANGER } from './cast.js';
import { begin } from './events.js';
import type { Fleet, Pass } from './history.js';
import { Journal, type Answer } from './journal.js';
import { requestFor } from './requests.js';
import type { Job, Line } from './scheduler.js';

const AUTHORS = { bot: BOT, agent: AGENT, 'merge-only': MERGE_ONLY, stranger: STRANGER };
const CAPPED = ['comment', 'create_issue', 'file_bug', 'remove_needs_human', 'clear_needs_human'];

export class Stage {
  readonly sim = new Simulator({ rateLimits: false });
  readonly journal = new Journal(this.sim);
  readonly app: Repository;
  /** Public, and where runs start. */
  readonly ops = this.sim.repository('acme/ops');
  readonly requests = this.ops.issue();
  readonly log = this.ops.issue();
  readonly nudges = this.ops.issue();
  /** In a repository that is not followed. */
  readonly outside = this.sim.repository('other/lib').issue({ author: STRANGER });
  readonly pullRequests: PullRequest[];
  /** A free issue, a held one that the operator has released, and a held one that a stranger says is released. */
  readonly issues: Issue[];
  /** The fix rounds that each pull request had before the history began. */
  readonly earlierRounds = new Map<PullRequest, number>();
  private carried: CarriedFiles = {};
  private lastAnswer: Answer | undefined;
  private lastRun = 0;

  /** `board` holds further keys of agent-board.json. */
  constructor(
    readonly fleet: Fleet,
    private readonly config: object = {},
  ) {
    this.app = this.sim.repository('acme/app', { private: fleet.isPrivate }).collaborator(STRANGER, 'read');
    if (fleet.rules !== 'none')
      this.app.ruleset({ requiredChecks: ['ci'], strict: fleet.rules === 'strict' });
    if (fleet.rules === 'queue') this.app.mergeQueue();
    this.ops.workflow('poll.yml');
    this.ops.workflow('dispatch.yml', {
      inputs: ['task', 'repo', 'item', 'kind', 'pool'],
      runName: ({ kind, repo, item }) => `${kind} ${repo}#${item}`,
    });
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
    const { url } = this.requests.comment(BOT, ['```supervisor-actions', ...lines, '```'].join('\n'));
    return (this.lastAnswer = { url, isInvalid: wanted.some(({ name }) => name === 'invalid') });
  }

  private context({ fetch, clock, say }: Line, { stateLost = false, maxRequests = 500 } = {}): Context {
    const { github, writer } = connect({ ...this.sim.connection(BOT), fetch, clock, maxRequests });
    const id = (this.lastRun += 1);
    const url = `${this.ops.url}/actions/runs/${id}`;
    return {
      github,
      writers: { bot: writer, dispatch: writer },
      clock,
      log: { info: say, warn: say },
      settings: { read: async (paths) => new Map(paths.map((path) => [path, this.file(path)])) },
      carrier: {
        load: async () => known(stateLost ? {} : this.carried),
        save: async (files) => void (this.carried = files),
      },
      repository: this.ops.fullName,
      run: { id, number: id, attempt: 1, url, workflow: 'poll.yml', event: 'schedule' },
    };
  }

  private file(path: string): Buffer | null {
    const { options, dailyCap, followsMissing } = this.fleet;
    const at = ({ number }: Issue): object => ({ repository: 'acme/ops', issue: number });
    const files: Record<string, object> = {
      'agent-board.json': {
        operator: OPERATOR,
        bot: BOT,
        follow: followsMissing ? ['acme/absent', 'acme/app'] : ['acme/app'],
        dispatchRepo: 'acme/ops',
        dispatchWorkflow: 'dispatch.yml',
        agents: [{ author: AGENT, mention: MENTION }],
        mergeAuthors: [MERGE_ONLY],
        mergeQueue: { tries: 1 },
        ...options,
        ...this.config,
      },
      'supervisor.json': {
        pollWorkflow: 'poll.yml',
        supervisorWorkflow: 'supervisor.yml',
        nudges: { enabled: true, issue: at(this.nudges), dailyCap },
        agent: {
          pool: 'large',
          cooldownHours: 1,
          requests: at(this.requests),
          log: at(this.log),
          tracker: 'acme/app',
          kinds: ['triage'],
          maxDispatchesPerPass: 1,
          maxDispatchesPerDay: dailyCap,
          dailyCaps: Object.fromEntries(CAPPED.map((action) => [action, dailyCap])),
        },
      },
      'pools.json': { small: { tier: 2 }, large: { tier: 1 } },
    };
    const data = files[path.replace('.github/agent-board/', '')];
    return data ? Buffer.from(JSON.stringify(data)) : null;
  }
}
