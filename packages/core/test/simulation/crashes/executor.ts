/** Each request of the executor, and the nudges that it makes by itself. */
import { HOUR } from '@agent-board/simulator';
import { bug, commentOn, dispatchOn, Fleet, request } from '../../requests/fleet.js';
import { Supervised } from '../../trigger/supervised.js';
import type { Stories, Story } from './story.js';

const LOST_RUNNER = { annotations: ['The runner has received a shutdown signal.'] };

/** The next passes are handed the same answer. What a crash cut short stays `starting` in the log, until asked anew. */
function asked(fleet: Fleet, wanted: Record<string, unknown>, done: () => number): Story {
  let answer = fleet.answer([wanted]);
  const line = new RegExp(`^- \`${wanted.action}\` .*: starting$`, 'm');
  const isTold = () => fleet.log.comments.some(({ body }) => line.test(body));
  const askAgain = () => {
    fleet.later(24 * HOUR);
    answer = fleet.answer([wanted]);
  };
  return {
    sim: fleet.sim,
    pass: () => fleet.pass({ resultUrl: answer.url }),
    done,
    givenUp: { isTold, askAgain },
  };
}

/** Health is read again for each pass. A nudge that a crash cut short counts as tried, so the operator is told. */
function nudged(fleet: Supervised, done: () => number, ends: () => unknown): Story {
  const isTold = () => fleet.thread.filter((text) => text.includes('@operator')).length === 1;
  const pass = async () => {
    await ends();
    await fleet.look(1);
    return fleet.execute();
  };
  const askAgain = () => fleet.ledgers.forEach((ledger) => ledger.delete());
  return {
    sim: fleet.sim,
    pass,
    done,
    isWhole: () => fleet.ledgers.length === 1,
    givenUp: { isTold, askAgain },
  };
}

const tracked = ({ ops }: Fleet, title: string): number =>
  ops.issues.filter((one) => one.title === title).length;

export const REQUESTS: Stories = {
  dispatch() {
    const fleet = new Fleet();
    return asked(fleet, dispatchOn(fleet.app.issue()), () => fleet.ops.dispatches.length);
  },
  comment() {
    const fleet = new Fleet();
    const issue = fleet.app.issue();
    return asked(fleet, commentOn(issue), () => issue.comments.length);
  },
  create_issue() {
    const fleet = new Fleet();
    return asked(fleet, request('create_issue', { title: 'Which?', body: 'Say.' }), () =>
      tracked(fleet, 'Which?'),
    );
  },
  file_bug() {
    const fleet = new Fleet();
    return asked(fleet, bug('Broken'), () => tracked(fleet, 'Broken'));
  },
  close() {
    const fleet = new Fleet();
    const { issue, close } = fleet.triaged();
    return asked(fleet, close, () => Number(issue.state === 'closed'));
  },
  remove_needs_human() {
    const fleet = new Fleet();
    const { pr, remove } = fleet.stopped();
    return asked(fleet, remove, () => 1 - pr.labels.length);
  },
  clear_needs_human() {
    const fleet = new Fleet();
    const { issue, clear } = fleet.released();
    return asked(fleet, clear, () => 1 - issue.labels.length);
  },
  replace_state() {
    const fleet = new Fleet();
    return asked(fleet, request('replace_state', { body: 'New memory.' }), () => fleet.state.edits.length);
  },
  status_update() {
    const fleet = new Fleet();
    const update = request('status_update', { status: 'on-track', summary: 'All is well.' });
    return asked(fleet, update, () => fleet.project.statusUpdates.length);
  },
  'a nudge that starts a workflow'() {
    const fleet = new Supervised().withNudges({ giveUpAfter: 1 }).withStalledPoll();
    const keepsRunning = () => fleet.ops.dispatches.length > 0 && fleet.pollRun(fleet.ago(0));
    return nudged(fleet, () => fleet.started.length, keepsRunning);
  },
  'a nudge that re-runs a flaky check'() {
    const fleet = new Supervised().withNudges({ giveUpAfter: 1 });
    const run = fleet
      .agentPullRequest()
      .run({ jobs: [{ name: 'test', outcome: 'failure', ...LOST_RUNNER }] });
    return nudged(
      fleet,
      () => run.attempt - 1,
      () => run.status !== 'completed' && run.finish(),
    );
  },
};
