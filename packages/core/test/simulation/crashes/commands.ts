/** Each command and the pause, with an App for a bot and with a bot that is the operator. */
import type { Item } from '@agent-board/simulator';
import { OPERATOR } from '../../cast.js';
import { markersOf } from '../../poll/builders.js';
import { commanded, HOLD, OWN_BRANCH, replies, stopped } from '../../poll/slash/builders.js';
import { Scene } from '../../scene.js';
import type { Stories, Story } from './story.js';

const PAUSED = 'paused';

const changes = ({ events }: Item, type: 'LabeledEvent' | 'UnlabeledEvent'): number =>
  events.filter(({ typename }) => typename === type).length;

/** In the end each of the item's commands has one reply, and none is left at its claim. */
function story(scene: Scene, item: Item, done: () => number, isWhole = () => true): Story {
  const commands = () => item.comments.filter(({ body }) => body.startsWith('/bot')).length;
  const isAnswered = () =>
    replies(item).length === commands() && !replies(item).some((reply) => reply.startsWith('Taking'));
  return { sim: scene.sim, pass: () => scene.poll(), done, isWhole: () => isAnswered() && isWhole() };
}

function storiesWith(bot: string): Stories {
  const newScene = () => new Scene({ commands: true }, { bot });
  return {
    async stop() {
      const scene = newScene();
      const pr = scene.red(OWN_BRANCH);
      await scene.poll();
      pr.comment('dev', '/bot stop');
      const isStopped = () => scene.dispatches[0].run.outcome === 'cancelled';
      return story(scene, pr, () => changes(pr, 'LabeledEvent'), isStopped);
    },
    retry() {
      const scene = newScene();
      const pr = scene.open(OWN_BRANCH).check('ci').label(HOLD, 'dev');
      pr.comment(bot, '<!-- tracker-poll: {"rounds":2,"sha":"earlier"} -->');
      pr.comment(OPERATOR, '/bot retry');
      const isReset = () => markersOf(pr).filter(({ stopped }) => stopped).length === 1 && !pr.hasLabel(HOLD);
      return story(scene, pr, () => changes(pr, 'UnlabeledEvent'), isReset);
    },
    async fix() {
      const scene = newScene();
      const pr = await stopped(scene);
      pr.comment(OPERATOR, '/bot fix the name');
      const hasKeptCounts = () => markersOf(pr).findLast(({ commands }) => commands).rounds === 2;
      const isTold = () => pr.hasLabel(HOLD) && markersOf(pr).filter(({ stopped }) => stopped).length === 2;
      return {
        ...story(scene, pr, () => scene.dispatches.length, hasKeptCounts),
        givenUp: { isTold, askAgain: () => pr.comment(OPERATOR, '/bot fix the name') },
      };
    },
    why() {
      const scene = newScene();
      const pr = scene.open(OWN_BRANCH).check('ci');
      pr.comment(OPERATOR, '/bot why');
      return story(scene, pr, () => replies(pr).length);
    },
    pause() {
      const { scene, page } = commanded({ approvers: ['lead'] }, { bot });
      const pr = scene.open(OWN_BRANCH).check('ci').approve('lead');
      page.comment('dev', '/bot pause');
      return story(
        scene,
        page,
        () => changes(page, 'LabeledEvent'),
        () => !pr.merged,
      );
    },
    resume() {
      const { scene, page } = commanded({}, { bot });
      page.label(PAUSED, 'dev').comment(OPERATOR, '/bot resume');
      return story(
        scene,
        page,
        () => changes(page, 'UnlabeledEvent'),
        () => !page.hasLabel(PAUSED),
      );
    },
    'putting a pause back'() {
      const { scene, page } = commanded({}, { bot });
      scene.red(OWN_BRANCH);
      page.label(PAUSED, OPERATOR).unlabel(PAUSED, 'dev');
      return story(
        scene,
        page,
        () => changes(page, 'LabeledEvent') - 1,
        () => scene.dispatches.length === 0,
      );
    },
  };
}

export const COMMANDS_WITH_APP = storiesWith('board[bot]');
export const COMMANDS_WITH_OPERATOR = storiesWith(OPERATOR);
