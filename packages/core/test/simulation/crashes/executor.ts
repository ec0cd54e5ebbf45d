/** Each request of the executor, and the nudges that it makes by itself. */
import { HOUR } from '@agent-board/simulator';
import type { Scene } from '../../scene.js';
import { ledgersOf, observations, startedIn, supervised } from '../../supervisor/builders.js';
import {
  bug,
  commentOn,
  dispatchOn,
  permissive,
  released,
  request,
  stopped,
  triaged,
} from '../../supervisor/requests/builders.js';
import type { Stories, Story } from './story.js';

const LOST_RUNNER = { annotations: ['The runner has received a shutdown signal.'] };

/** The next passes are handed the same answer. What a crash cut short stays `starting` in the log, until asked anew. */
function asked(scene: Scene, wanted: Record<string, unknown>, done: () => number): Story {
  let answer = scene.answer([wanted]);
  const line = new RegExp(`^- \`${wanted.action}\` .*: starting$`, 'm');
  const isTold = () => scene.log.comments.some(({ body }) => line.test(body));
  const askAgain = () => {
    scene.later(24 * HOUR);
    answer = scene.answer([wanted]);
  };
  return {
    sim: scene.sim,
    pass: () => scene.execute({ resultUrl: answer.url }),
    done,
    givenUp: { isTold, askAgain },
  };
}

/** Health is read again for each pass. A nudge that a crash cut short counts as tried, so the operator is told. */
function nudged(scene: Scene, done: () => number, ends: () => unknown): Story {
  const isTold = () => observations(scene).filter((text) => text.includes('@operator')).length === 1;
  const pass = async () => {
    await ends();
    await scene.look(1);
    return scene.execute();
  };
  const askAgain = () => ledgersOf(scene).forEach((ledger) => ledger.delete());
  return {
    sim: scene.sim,
    pass,
    done,
    isWhole: () => ledgersOf(scene).length === 1,
    givenUp: { isTold, askAgain },
  };
}

const tracked = ({ ops }: Scene, title: string): number =>
  ops.issues.filter((one) => one.title === title).length;

export const REQUESTS: Stories = {
  dispatch() {
    const scene = permissive();
    return asked(scene, dispatchOn(scene.app.issue()), () => scene.ops.dispatches.length);
  },
  comment() {
    const scene = permissive();
    const issue = scene.app.issue();
    return asked(scene, commentOn(issue), () => issue.comments.length);
  },
  create_issue() {
    const scene = permissive();
    return asked(scene, request('create_issue', { title: 'Which?', body: 'Say.' }), () =>
      tracked(scene, 'Which?'),
    );
  },
  file_bug() {
    const scene = permissive();
    return asked(scene, bug('Broken'), () => tracked(scene, 'Broken'));
  },
  close() {
    const scene = permissive();
    const { issue, close } = triaged(scene);
    return asked(scene, close, () => Number(issue.state === 'closed'));
  },
  remove_needs_human() {
    const scene = permissive();
    const { pr, remove } = stopped(scene);
    return asked(scene, remove, () => 1 - pr.labels.length);
  },
  clear_needs_human() {
    const scene = permissive();
    const { issue, clear } = released(scene);
    return asked(scene, clear, () => 1 - issue.labels.length);
  },
  replace_state() {
    const scene = permissive();
    return asked(scene, request('replace_state', { body: 'New memory.' }), () => scene.state.edits.length);
  },
  status_update() {
    const scene = permissive();
    const update = request('status_update', { status: 'on-track', summary: 'All is well.' });
    return asked(scene, update, () => scene.project.statusUpdates.length);
  },
  'a nudge that starts a workflow'() {
    const scene = supervised().withNudges({ giveUpAfter: 1 }).withStalledPoll();
    const keepsRunning = () => scene.ops.dispatches.length > 0 && scene.pollRun(scene.ago(0));
    return nudged(scene, () => startedIn(scene).length, keepsRunning);
  },
  'a nudge that re-runs a flaky check'() {
    const scene = supervised().withNudges({ giveUpAfter: 1 });
    const run = scene.open().run({ jobs: [{ name: 'test', outcome: 'failure', ...LOST_RUNNER }] });
    return nudged(
      scene,
      () => run.attempt - 1,
      () => run.status !== 'completed' && run.finish(),
    );
  },
};
