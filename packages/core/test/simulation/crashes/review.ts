/** The start of a review and of the round for its blockers, and the review's delivery. */
import { BOT, OPERATOR } from '../../cast.js';
import { markersOf } from '../../poll/builders.js';
import {
  block,
  BLOCKER,
  green,
  kindsStarted,
  mend,
  review,
  reviewerAnswers,
  withReview,
} from '../../review/builders.js';
import type { Stories, Story } from './story.js';

const HOLD = 'needs-human';

/** A review that a crash cut short is no stop. A person is asked in its place. */
function start(): Story {
  const scene = withReview({ requestReviews: true });
  const pr = green(scene);
  return {
    sim: scene.sim,
    pass: () => scene.poll(),
    done: () => scene.dispatches.length || pr.reviewRequests.length,
    isWhole: () => pr.reviewRequests.length === 1 && !pr.hasLabel(HOLD),
  };
}

async function withBlocker(bot: string) {
  const scene = withReview({}, { bot });
  const pr = green(scene);
  await scene.poll();
  await review(scene, pr, block([BLOCKER]));
  return { scene, pr };
}

async function round(): Promise<Story> {
  const { scene, pr } = await withBlocker(BOT);
  return {
    sim: scene.sim,
    pass: () => scene.poll(),
    done: () => scene.dispatches.length - 1,
    isWhole: () => kindsStarted(scene).join() === 'review,fix',
    givenUp: {
      isTold: () => pr.hasLabel(HOLD) && markersOf(pr).at(-1).stopped,
      askAgain: () => pr.unlabel(HOLD, OPERATOR),
    },
  };
}

/** Each pass is a re-run of the job. The new blocker takes the id of the one that is resolved. */
async function delivery(bot: string): Promise<Story> {
  const { scene, pr } = await withBlocker(bot);
  await scene.poll();
  mend(scene, pr);
  await scene.poll();
  const { deliver } = await reviewerAnswers(scene, pr, block([{ ...BLOCKER, text: 'It overflows.' }], ['1']));
  return {
    sim: scene.sim,
    pass: deliver,
    done: () => pr.reviews.length - 1,
    isWhole: () =>
      pr.threads.map(({ resolved }) => resolved).join() === 'true,false' &&
      pr.comments.filter(({ body }) => body.includes(`The review is at ${pr.reviews[1].url}`)).length === 1,
  };
}

export const REVIEW_STEPS: Stories = { 'a review': start, 'the round for its blockers': round };

export const REVIEW_DELIVERIES: Stories = {
  'a review by an App': () => delivery('agent-board[bot]'),
  'a review by a bot that is the operator': () => delivery(OPERATOR),
};
