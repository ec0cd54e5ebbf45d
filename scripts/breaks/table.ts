import type { Family } from '../../packages/core/test/simulation/trial.js';

/** One deliberate fault in the code that keeps a promise. */
export interface Break {
  promise: number;
  what: string;
  /** The histories that should catch it. Left out, `pulls`. */
  family?: Family;
  /** Under packages/core/src. It must hold `from` exactly once. */
  file: string;
  from: string;
  to: string;
}

export const BREAKS: Break[] = [
  {
    promise: 1,
    what: 'an approval of any commit counts',
    file: 'pulls/arrival.ts',
    from: 'commit !== pr.head || ',
    to: '',
  },
  {
    promise: 1,
    what: 'a step is taken with no second read',
    file: 'poll/pull-requests/pass.ts',
    from: 'await decideAfresh(',
    to: 'outcome.decided ?? await decideAfresh(',
  },
  {
    promise: 2,
    what: 'every claim wins',
    file: 'runs/claim.ts',
    from: '!isOvertaken && earliestClaim(trail, wanted.from)?.comment.id === id',
    to: 'true',
  },
  {
    promise: 2,
    what: 'one round too many is allowed',
    file: 'pulls/rules/failures.ts',
    from: 'rounds < allowed',
    to: 'rounds <= allowed',
  },
  {
    promise: 2,
    what: 'any round that failed is given back',
    family: 'spend',
    file: 'pulls/rules/rounds.ts',
    from: 'if (!config.brokerOutage || state.comments || state.pending) return stopped;',
    to: "if (!config.brokerOutage) return refusedRound(pull, 'held');",
  },
  {
    promise: 3,
    what: 'an executor does not yield to earlier log entries',
    file: 'supervisor/requests/log.ts',
    from: 'id < own.id',
    to: 'false',
  },
  {
    promise: 3,
    what: 'the rest of an invalid batch goes ahead',
    file: 'supervisor/requests/pass.ts',
    from: "'refused' in plan && plan.alone &&",
    to: '',
  },
  {
    promise: 4,
    what: 'an App may take the label off',
    file: 'model/hold.ts',
    from: 'event?.actor && isLiftByApp(event, bot)',
    to: 'false',
  },
  {
    promise: 4,
    what: "anyone's /release counts",
    file: 'supervisor/requests/validators/holds.ts',
    from: 'isOperator(comment.author, config)',
    to: 'true',
  },
  {
    promise: 5,
    what: "errors beside a query's data are ignored",
    file: 'github/client/batch.ts',
    from: 'if (problem) throw',
    to: 'if (false) throw',
  },
  {
    promise: 5,
    what: 'a repository that cannot be listed is empty',
    file: 'poll/pull-requests/decisions.ts',
    from: 'if (!read.known)',
    to: 'if (false)',
  },
  {
    promise: 6,
    what: 'a quoted mention is left whole',
    file: 'text/disarm.ts',
    from: 'text.replace(MENTION, `@${BREAK}`)',
    to: 'text',
  },
  {
    promise: 7,
    what: 'private logs go to a public dispatch repository',
    file: 'runs/gate.ts',
    from: 'mayShow(item, await this.dispatchRepository())',
    to: 'true',
  },
  {
    promise: 7,
    what: 'tokens are not redacted',
    file: 'text/secrets.ts',
    from: 'export function redact(text: string, knownSecrets: readonly string[] = []): string {',
    to: 'export function redact(text: string, knownSecrets: readonly string[] = []): string { return text;',
  },
  {
    promise: 8,
    what: "a dead pass's claim never expires",
    file: 'pulls/rules/guards.ts',
    from: 'now - claim.comment.createdAt > RUN_TIMEOUT',
    to: 'false',
  },
  {
    promise: 8,
    what: 'a wait does not say on whom',
    file: 'pulls/plan.ts',
    from: "{ step: 'wait', reason, on }",
    to: "{ step: 'wait', reason }",
  },
  {
    promise: 8,
    what: 'a walled round is not given back',
    family: 'spend',
    file: 'pulls/rules/rounds.ts',
    from: 'count <= MAX_WALLS',
    to: 'false',
  },
  {
    promise: 8,
    what: 'a run that started no model is charged',
    family: 'spend',
    file: 'runs/rules/charges.ts',
    from: 'jobs?.modelStarts ?? run.attempt',
    to: 'run.attempt',
  },
  {
    promise: 9,
    what: 'compose checks nothing',
    family: 'spend',
    file: 'runs/second-check.ts',
    from: 'await checkSpend(inOwnWorkflow(context), pool, counted)',
    to: 'undefined',
  },
  {
    promise: 9,
    what: 'a run with no note is free',
    family: 'spend',
    file: 'runs/rules/charges.ts',
    from: 'unrecorded * budget',
    to: '(run.conclusion ? 0 : unrecorded * budget)',
  },
  {
    promise: 9,
    what: 'a re-run is not charged',
    family: 'spend',
    file: 'runs/rules/charges.ts',
    from: 'Math.max(jobs?.modelStarts ?? run.attempt, Math.min(costs.length, run.attempt))',
    to: 'Math.min(1, jobs?.modelStarts ?? 1)',
  },
  {
    promise: 9,
    what: 'a partial cost is taken for whole',
    family: 'spend',
    file: 'runs/rules/charges.ts',
    from: 'partial ? budget : 0',
    to: '0',
  },
  {
    promise: 9,
    what: 'later runs that went ahead are not counted',
    family: 'spend',
    file: 'runs/second-check.ts',
    from: 'behind.some((id) => id === charge.run)',
    to: 'run?.attempt === 1 && (charge.run ?? 0) > run.id',
  },
  {
    promise: 9,
    what: "the supervisor's agent is free",
    family: 'spend',
    file: 'runs/history.ts',
    from: '...dispatched, ...supervisors.map(',
    to: '...dispatched, ...supervisors.slice(0, 0).map(',
  },
];
