/** What the poll does around an approval: it asks for one, keeps one through an update, and names one in a receipt. */
import type { PullRequest } from '@agent-board/simulator';
import { OWN_BRANCH } from '../../poll/slash/builders.js';
import { Scene } from '../../scene.js';
import { BOT_APP, OPERATOR, REVIEWER } from '../cast.js';
import type { Stories } from './story.js';

const saying = ({ comments }: PullRequest, text: string): number =>
  comments.filter(({ body }) => body.includes(text)).length;

function storiesWith(bot: string): Stories {
  const newScene = (config: object) => new Scene({ approvers: [REVIEWER], ...config }, { bot });
  return {
    'an update that keeps an approval'() {
      const scene = newScene({ keepApprovals: true });
      const pr = scene.open(OWN_BRANCH).check('ci').approve(REVIEWER);
      scene
        .later()
        .app.ruleset({ requiredChecks: ['ci'], strict: true })
        .push();
      return {
        sim: scene.sim,
        pass() {
          if (pr.head.checks.length === 0) pr.check('ci');
          return scene.poll();
        },
        done: () => pr.events.filter(({ typename }) => typename === 'HeadRefForcePushedEvent').length,
        isWhole: () => pr.merged,
      };
    },
    'a receipt'() {
      const scene = newScene({ receipts: true });
      const pr = scene.open(OWN_BRANCH).check('ci').approve(REVIEWER);
      const done = () => saying(pr, '<!-- agent-board-receipt: ');
      return { sim: scene.sim, pass: () => scene.poll(), done, isWhole: () => pr.merged };
    },
    "a lane's merge"() {
      const lanes = [{ name: 'docs', paths: 'docs/**', review: false, perDay: 1, apply: true }];
      const scene = newScene({ lanes });
      const prs = ['a', 'b'].map((name) =>
        scene.open({ branch: `dispatch/${name}`, fork: false, files: [`docs/${name}.md`] }).check('ci'),
      );
      const isWhole = () => prs.every((pr) => saying(pr, '<!-- agent-board-receipt: ') === Number(pr.merged));
      return { sim: scene.sim, pass: () => scene.poll(), done: () => scene.sim.landings.length, isWhole };
    },
    'a request for a review'() {
      const scene = newScene({ requestReviews: true });
      const pr = scene.open(OWN_BRANCH).check('ci');
      const isWhole = () => pr.reviewRequests.map(({ reviewer }) => reviewer.login).join() === REVIEWER;
      return { sim: scene.sim, pass: () => scene.poll(), done: () => saying(pr, ' to review '), isWhole };
    },
  };
}

export const APPROVALS_WITH_APP = storiesWith(BOT_APP);
export const APPROVALS_WITH_OPERATOR = storiesWith(OPERATOR);
