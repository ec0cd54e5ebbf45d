import { MINUTE, type PullRequest, type ReviewThread } from '@agent-board/simulator';
import { REPLIES_FENCE } from '../../src/formats/replies.js';
import type { OrganizationOptions } from '../organization.js';
import { Scene } from '../scene.js';

export const REVIEW_APP = 'reviewer[bot]';

/** `dev` and `eve` can push, and `stranger` cannot. */
export function withFeedback(feedback: object = {}, keys: object = {}, options?: OrganizationOptions): Scene {
  const scene = new Scene({ feedback, ...keys }, options);
  scene.app.collaborator('dev', 'write').collaborator('eve', 'write').collaborator('stranger', 'read');
  return scene;
}

export const lastTask = (scene: Scene): string => scene.dispatches.at(-1)?.inputs.task ?? '';

/** The newest round ends well with no push, and the wait for a late one passes. */
export function decline(scene: Scene): Scene {
  return scene.finishRound().later(6 * MINUTE);
}

/** The newest round ends well with a push, whose check passes. */
export function mend(scene: Scene, pr: PullRequest): Scene {
  scene.finishRound();
  pr.push().check('ci');
  return scene.later();
}

export function answerTo(...replies: [ReviewThread | string, string][]): string {
  const entries = replies.map(([to, text]) => ({
    thread: typeof to === 'string' ? to : to.comments[0].url,
    text,
  }));
  return `All done.\n\n\`\`\`${REPLIES_FENCE}\n${JSON.stringify({ replies: entries }, null, 2)}\n\`\`\`\n`;
}
