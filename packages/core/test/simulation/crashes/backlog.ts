/** Each step of the backlog. */
import type { Issue } from '@agent-board/simulator';
import { OPERATOR } from '../../cast.js';
import {
  admitted,
  ends,
  HOLD,
  opens,
  runOf,
  started,
  withBacklog,
  WRITER,
} from '../../poll/backlog/builders.js';
import { markersOf } from '../../poll/builders.js';
import { MADE, planned, stepsOf, withPlans } from '../../poll/plans/builders.js';
import { replies } from '../../poll/slash/builders.js';
import type { Scene } from '../../scene.js';
import type { Stories, Story } from './story.js';

const stops = (issue: Issue): number => markersOf(issue).filter(({ stopped }) => stopped).length;

function story(scene: Scene, done: () => number, more: Partial<Story> = {}): Story {
  return { sim: scene.sim, pass: () => scene.poll(), done, ...more };
}

/** A start that a crash cut short is never made by a later pass. It becomes a stop, which a person lifts. */
function lifted(issue: Issue): Pick<Story, 'givenUp'> {
  const isTold = () => issue.hasLabel(HOLD) && stops(issue) > 0;
  return { givenUp: { isTold, askAgain: () => issue.unlabel(HOLD, WRITER) } };
}

async function go(bot: string): Promise<Story> {
  const scene = withPlans({ bot });
  const issue = await planned(scene);
  issue.comment(WRITER, '/bot go');
  // With no run allowed, the story ends where that of an implement run begins.
  scene.configure({ maxRunsPerDay: 0 });
  return story(scene.later(), () => (scene.app.items.size - 1) / MADE.length, {
    isWhole: () =>
      stepsOf(issue).join() === MADE.join() && replies(issue).some((text) => text.includes('Each starts')),
  });
}

export const BACKLOG_STEPS: Stories = {
  implement() {
    const scene = withBacklog();
    return story(scene, () => scene.dispatches.length, lifted(admitted(scene)));
  },
  '/bot implement'() {
    const scene = withBacklog({}, { commands: true });
    const issue = scene.app.issue();
    issue.comment(WRITER, '/bot implement');
    return story(scene.later(), () => scene.dispatches.length, lifted(issue));
  },
  '/bot plan'() {
    const scene = withPlans();
    const issue = scene.app.issue();
    issue.comment(WRITER, '/bot plan');
    return story(scene.later(), () => scene.dispatches.length, lifted(issue));
  },
  '/bot go, with an App': () => go('acme-app[bot]'),
  '/bot go, with a bot that is the operator': () => go(OPERATOR),
  async 'a stop for a question'() {
    const scene = withBacklog();
    const issue = await started(scene);
    ends(scene, issue, { outcome: 'blocked', reason: 'Which one?' });
    return story(scene, () => stops(issue), {
      isWhole: () => issue.hasLabel(HOLD) && scene.dispatches.length === 1,
    });
  },
  'a stop for a circle'() {
    const scene = withBacklog();
    const issue = admitted(scene, { body: 'Depends on #1' });
    return story(scene, () => stops(issue), { isWhole: () => issue.hasLabel(HOLD) });
  },
  async 'giving an admission back'() {
    const scene = withBacklog();
    const issue = await started(scene);
    ends(scene, issue, { outcome: 'blocked', wall: 'quota' });
    const returned = () => markersOf(issue).filter(({ walls, at }) => walls && !at).length;
    // A claim that a crash left behind is a stop too. Its reset starts the issue again, and gives nothing back.
    return story(scene, () => returned() || scene.dispatches.length - 1, {
      ...lifted(issue),
      isWhole: () => scene.dispatches.length === 2,
    });
  },
  async cancel() {
    const scene = withBacklog();
    const issue = (await started(scene)).unlabel('agent', WRITER);
    return story(scene, () => Number(runOf(scene, issue).outcome === 'cancelled'), {
      isWhole: () => !issue.hasLabel(HOLD) && scene.dispatches.length === 1,
    });
  },
  async close() {
    const scene = withBacklog({}, {}, { app: { autoCloseIssues: false } });
    const issue = await started(scene);
    opens(scene, issue).merge();
    return story(scene, () => issue.events.filter(({ typename }) => typename === 'ClosedEvent').length, {
      isWhole: () => scene.dispatches.length === 1,
    });
  },
};
