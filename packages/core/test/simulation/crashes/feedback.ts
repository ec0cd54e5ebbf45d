/** The posting of an agent's replies, without the push before it. Each pass is a re-run of the job. */
import type { Delivery } from '../../../src/runs/delivery/pass.js';
import { deliverReplies } from '../../../src/runs/delivery/replies.js';
import type { Target } from '../../../src/runs/rules/assignment.js';
import { openRun, readTarget } from '../../../src/runs/target.js';
import { OPERATOR } from '../../cast.js';
import { answerTo, withFeedback } from '../../feedback/builders.js';
import type { Stories, Story } from './story.js';

async function replies(bot: string): Promise<Story> {
  const scene = withFeedback({}, {}, { bot });
  const pr = scene.open({ fork: false, branch: 'dispatch/work' }).check('ci');
  const threads = [pr.thread(OPERATOR, 'Off by one.'), pr.thread('dev', 'Rename it.')];
  await scene.poll();
  const answer = answerTo([threads[0], 'It is not.'], [threads[1], 'The name is public.']);

  async function pass() {
    const host = scene.context({ run: { id: scene.dispatches[0].run.id } });
    const { context, assignment } = await openRun(host, { kind: 'fix', repo: 'acme/app', item: pr.number });
    const delivery: Delivery = { ...context, assignment, head: pr.sha, token: '', resultDir: '' };
    const target = (await readTarget(context, assignment)) as Target;
    await deliverReplies(delivery, target, { answer, result: { outcome: 'done', reason: 'Done.' } });
  }
  return {
    sim: scene.sim,
    pass,
    done: () => pr.reviews.length - threads.length,
    isWhole: () =>
      pr.reviews.at(-1)?.state === 'COMMENTED' && threads.every(({ comments }) => comments.length === 2),
  };
}

export const REPLIES: Stories = {
  'replies by an App': () => replies('agent-board[bot]'),
  'replies by a bot that is the operator': () => replies(OPERATOR),
};
