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
    file: 'pulls/verdict.ts',
    from: 'review.commit === pr.head && ',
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
    from: 'sameAccount(login, config.operator)',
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
];
