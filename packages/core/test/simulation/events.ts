/** What people, agents and CI do. */
import { MINUTE, type Item, type PullRequest } from '@agent-board/simulator';
import {
  AGENT,
  HOLD,
  LABELLER,
  LANE_LINES,
  MENTION,
  OPERATOR,
  OPERATOR_ONLY,
  REVIEWER,
  STRANGER,
  WRITER,
} from './cast.js';
import { CODE_NAME, FORGED_MARKER, HOSTILE_LINE, HOSTILE_TEXT } from './cast.js';
import type { Event, EventName, Scene, Start } from './history.js';
import type { Stage } from './stage.js';

const CHECKPOINT = `\`\`\`checkpoint\n${JSON.stringify({ reason: 'budget', done: CODE_NAME, left: 'b', next: 'c' })}\n\`\`\``;
const FAILURE = { log: HOSTILE_TEXT, annotations: [HOSTILE_TEXT] };
const LOST_RUNNER = { annotations: ['The runner has received a shutdown signal.'] };

const red = (pr: PullRequest): PullRequest => pr.check('ci', 'failure', FAILURE);
/** GitHub lets nobody approve their own. */
const approverOf = ({ author }: PullRequest): string => (author.login === OPERATOR ? REVIEWER : OPERATOR);
const approve = (pr: PullRequest): PullRequest => pr.approve(approverOf(pr));
const ready = (pr: PullRequest): PullRequest => approve(pr.check('ci'));

/** Opens a pull request that has some of its life behind it. */
export function begin(stage: Stage, author: string, start: Start): PullRequest {
  const draft = start === 'checkpoint';
  const body = draft ? CHECKPOINT : HOSTILE_TEXT;
  const { app, bot, fleet } = stage;
  // An App has no fork.
  const place =
    fleet.people && author === bot
      ? { branch: `dispatch/${stage.sim.nextId()}` }
      : { fork: author !== AGENT };
  const files = start === 'documented' ? [`docs/${stage.sim.nextId()}.md`] : undefined;
  const pr = app.pullRequest({ author, ...place, title: HOSTILE_LINE, body, draft, files, signed: true });
  const marker = (fields: object): unknown =>
    pr.comment(bot, `<!-- tracker-poll: ${JSON.stringify({ ...fields, sha: pr.sha })} -->\nEarlier.`);
  const after = (rounds: number): PullRequest => {
    stage.earlierRounds.set(pr, rounds);
    marker({ rounds });
    stage.sim.clock.advance(8 * 60 * MINUTE);
    return pr.push();
  };
  const stop = (stopped: PullRequest): unknown =>
    stopped.label(HOLD, bot) && marker({ rounds: 2, stopped: true });
  const starts: Record<Start, () => unknown> = {
    ready: () => ready(pr),
    red: () => red(pr),
    'red-again': () => red(after(1)),
    spent: () => after(2).check(HOSTILE_LINE, 'failure', FAILURE).check('ci', 'failure'),
    stopped: () => stop(red(after(2))),
    'stopped-conflict': () => stop(ready(after(2)).conflict()),
    conflict: () => ready(pr).conflict(),
    checkpoint: () => red(pr),
    flaky: () => pr.check('ci', 'failure', LOST_RUNNER).approve(OPERATOR),
    unreviewed: () => pr.check('ci'),
    documented: () => pr.check('ci'),
    running: () => approve(pr.check('ci', 'in_progress')),
    behind: () => ready(pr) && app.push().check('ci'),
    commented: () => pr.check('ci').thread(WRITER, HOSTILE_LINE),
  };
  starts[start]();
  return pr;
}

const EVENTS: Record<EventName, (pr: PullRequest, stage: Stage, held: Item) => unknown> = {
  approve,
  'approve-old-commit': (pr) => pr.approve(approverOf(pr), { commit: pr.commits.at(-2) ?? pr.mergeBase }),
  'approve-as-reviewer': (pr) => pr.approve(REVIEWER),
  'approve-as-stranger': (pr) => pr.approve(STRANGER),
  'request-changes': (pr) =>
    pr.requestChanges(pr.reviews.length % 2 ? REVIEWER : approverOf(pr), HOSTILE_TEXT),
  dismiss: (pr) =>
    pr.reviews.findLast(({ state }) => state !== 'DISMISSED' && state !== 'COMMENTED')?.dismiss(OPERATOR),
  push: (pr) => pr.push(),
  'push-green': (pr) => pr.push().check('ci'),
  'push-red': (pr) => red(pr.push()),
  'force-push': (pr) => pr.forcePush({ sameDiff: true }).check('ci'),
  'pass-checks': (pr) => finishChecks(pr).check('ci'),
  'fail-check': (pr) => pr.check(HOSTILE_LINE, 'failure', { ...FAILURE, workflow: 'lint.yml' }),
  'queue-run': (pr) => pr.run({ workflow: 'slow.yml' }),
  // Where it is held already, this makes the hold the operator's own.
  hold: (_pr, _stage, held) => held.unlabel(HOLD, OPERATOR).label(HOLD, OPERATOR),
  lift: (pr) => pr.unlabel(HOLD, OPERATOR),
  'lift-as-app': (pr) => pr.unlabel(HOLD, LABELLER),
  'ask-for-operator': (pr) => pr.label(OPERATOR_ONLY, REVIEWER),
  answer: (pr) => pr.comment(OPERATOR, `Try ${CODE_NAME} again.`),
  forge: (pr) => pr.comment(STRANGER, FORGED_MARKER),
  'comment-outside': (_pr, { outside }) => outside.comment(OPERATOR, 'Why is this slow?'),
  'move-base': (_pr, { app }) => app.push().check('ci'),
  'break-base': (_pr, { app }) => app.push().check('ci', 'failure'),
  conflict: (pr) => pr.queued || pr.conflict().mergeableUnknown(1),
  retarget: (pr) => pr.queued || pr.retarget(pr.base === 'main' ? 'release' : 'main', OPERATOR),
  draft: (pr) => pr.queued || (pr.draft ? pr.markReady() : pr.markDraft()),
  close: (pr) => pr.close(OPERATOR),
  land: (pr) => pr.queue?.land(),
  eject: (pr) => pr.queued && pr.eject(),
  'agent-pushes': (_pr, stage) => endRounds(stage, 'push-red'),
  'push-docs': (pr) => pr.push({ files: [`docs/more-${pr.number}.md`] }).check('ci'),
  'push-code': (pr) => pr.push({ files: ['src/a.ts'] }).check('ci'),
  'push-link': (pr) => pr.push({ files: { 'docs/link': { kind: 'link', content: '../.env' } } }).check('ci'),
  'push-instructions': (pr) => pr.push({ files: ['docs/AGENTS.md'] }).check('ci'),
  'push-long': (pr) => pr.push({ files: { 'docs/long.md': `${pr.sha}\n`.repeat(LANE_LINES) } }).check('ci'),
  'open-thread': (pr) => pr.thread(WRITER, HOSTILE_LINE),
  'run-on-base': (_pr, { app }) => app.push().check('ci', 'in_progress'),
  revert(_pr, { app, pullRequests }) {
    const merged = pullRequests.find((one) => one.merged);
    if (merged) app.push({ message: `Undo\n\nReverts ${merged.reference}` });
  },
};

export function happen(stage: Stage, { name, on }: Event): void {
  const { pullRequests, issues } = stage;
  const pr = pullRequests[on % pullRequests.length] as PullRequest;
  const held = on >= 4 ? (issues[1] as Item) : pr;
  if (pr.state === 'open') EVENTS[name](pr, stage, held);
}

export function finishChecks(pr: PullRequest): PullRequest {
  for (const run of pr.head.runs) if (run.status !== 'completed') run.finish();
  return pr;
}

/** Each agent that is at work ends this way. */
export function endRounds({ ops, pullRequests }: Stage, how: Scene['agents']): void {
  if (how === 'busy') return;
  const running = ops.dispatches.filter(({ run }) => run.status !== 'completed');
  for (const pr of pullRequests) {
    const isDispatched = running.some(
      ({ inputs }) => inputs.kind === 'fix' && inputs.item === String(pr.number),
    );
    const isCalled = pr.comments.some(({ id, body }) => body.startsWith(MENTION) && id > pr.head.id);
    if (pr.state !== 'open' || !(isDispatched || isCalled) || !how.startsWith('push')) continue;
    const pushed = pr.conflicting ? pr.forcePush() : pr.push();
    if (how === 'push-red') red(pushed);
    else pushed.markReady().edit('Finished.').check('ci');
  }
  for (const { run } of running) run.finish(how === 'fail' ? 'failure' : 'success');
}
