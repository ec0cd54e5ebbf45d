/** Each step of the poll, the inbox's too. */
import { Notifications, type Item, type PullRequest } from '@agent-board/simulator';
import { BOT, OPERATOR } from '../../cast.js';
import { marker, markersOf } from '../../poll/builders.js';
import { Scene } from '../../scene.js';
import type { Stories, Story } from './story.js';

const HOLD = 'needs-human';
const CHECKPOINT = '```checkpoint\n{"reason":"budget","done":"a","left":"b","next":"c"}\n```';
const ELSEWHERE = { operatorComments: { repositories: ['other/lib'] } };

const events = ({ events }: Item, type: string): number =>
  events.filter(({ typename }) => typename === type).length;
const stops = (pr: PullRequest): number => markersOf(pr).filter(({ stopped }) => stopped).length;

function story(scene: Scene, done: () => number, more: Partial<Story> = {}): Story {
  const pass = () => scene.poll({ mentionToken: scene.sim.token(OPERATOR) });
  return { sim: scene.sim, pass, done, ...more };
}

/** A round that a crash cut short is never started by a later pass. It becomes a stop, which a person lifts. */
function round(scene: Scene, pr: PullRequest, done = () => scene.dispatches.length): Story {
  const isTold = () => pr.hasLabel(HOLD) && markersOf(pr).at(-1).stopped;
  return story(scene, done, { givenUp: { isTold, askAgain: () => pr.unlabel(HOLD, OPERATOR) } });
}

async function stopped(settings: object) {
  const scene = new Scene(settings);
  const pr = scene.red();
  pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
  await scene.poll();
  return { scene: scene.later(), pr };
}

function feedback(bot: string): Story {
  const scene = new Scene({ feedback: {} }, { bot });
  const pr = scene.open({ fork: false, branch: 'dispatch/work' }).check('ci');
  pr.thread(OPERATOR, 'Off by one.');
  return { ...round(scene, pr), isWhole: () => scene.dispatches[0].inputs.task.includes('Off by one.') };
}

export const POLL_STEPS: Stories = {
  merge() {
    const scene = new Scene();
    scene.ready();
    return story(scene, () => scene.sim.landings.length);
  },
  enqueue() {
    const scene = new Scene({ mergeQueue: {} });
    scene.app.mergeQueue();
    scene.ready();
    return story(scene, () => scene.sim.landings.length);
  },
  update() {
    const scene = new Scene();
    const pr = scene.ready();
    scene.app.ruleset({ requiredChecks: ['ci'], strict: true }).push();
    return story(scene, () => events(pr, 'HeadRefForcePushedEvent'));
  },
  rerun() {
    const scene = new Scene({ rerunFlaky: 3 });
    const pr = scene.open().check('ci', 'failure', { failedStep: 'Set up job' });
    return story(scene, () => pr.head.runs[0].attempt - 1, { isWhole: () => scene.dispatches.length === 0 });
  },
  'wait for the base'() {
    const scene = new Scene({ waitForBase: true });
    scene.app.check('ci', 'failure');
    const pr = scene.red();
    return story(scene, () => markersOf(pr).length, { isWhole: () => scene.dispatches.length === 0 });
  },
  fix() {
    const scene = new Scene();
    return round(scene, scene.red());
  },
  'fix by mention'() {
    const scene = new Scene({ agents: [{ author: 'copilot[bot]', mention: '@copilot' }] });
    const pr = scene.red({ author: 'copilot[bot]', fork: false });
    return round(scene, pr, () => pr.comments.filter(({ body }) => body.startsWith('@copilot')).length);
  },
  'feedback, by an App': () => feedback('agent-board[bot]'),
  'feedback, by a bot that is the operator': () => feedback(OPERATOR),
  rebase() {
    const scene = new Scene({ rebaseRounds: 1 });
    return round(scene, scene.ready().conflict());
  },
  continue() {
    const scene = new Scene();
    return round(scene, scene.open({ draft: true, body: CHECKPOINT }));
  },
  async answer() {
    const { scene, pr } = await stopped({ operatorAnswers: true });
    pr.comment(OPERATOR, 'Try the other parser.');
    const { givenUp, ...answered } = round(scene, pr);
    const isTold = () => Boolean(givenUp?.isTold()) && stops(pr) === 2;
    const isWhole = () => events(pr, 'UnlabeledEvent') === 1;
    return { ...answered, isWhole, givenUp: { isTold, askAgain: () => pr.comment(OPERATOR, 'Once more.') } };
  },
  async refund() {
    const scene = new Scene({ brokerOutage: { repository: 'acme/ops', author: 'probe', leadSeconds: 600 } });
    const pr = scene.red();
    await scene.poll();
    const outage = { author: 'probe', labels: ['outage'], body: '<!-- tracker-broker-outage -->' };
    scene.finishRound('failure').ops.issue(outage).close();
    const refunds = () => pr.comments.filter(({ body }) => body.includes('Gave a round back')).length;
    const rounds = () => scene.dispatches.length - 1;
    // Where the refund is given up, lifting the stop gives the round instead.
    return { ...round(scene, pr, () => Math.max(refunds(), rounds())), isWhole: () => rounds() === 1 };
  },
  async retitle() {
    const scene = new Scene({ continuation: { retitle: true } });
    const pr = scene.open({ draft: true, title: '[partial: budget] Lexer', body: CHECKPOINT });
    await scene.poll();
    scene.finishRound();
    pr.push({ message: 'Add a lexer\n\nIt reads.' }).markReady().check('ci').approve(OPERATOR);
    return story(scene, () => events(pr, 'RenamedTitleEvent'), { isWhole: () => pr.merged });
  },
  retarget() {
    const scene = new Scene();
    const lower = scene.open({ fork: false, branch: 'dispatch/lower' });
    const upper = scene.open({ fork: false, branch: 'dispatch/upper', base: 'dispatch/lower' });
    lower.merge();
    return story(scene, () => events(upper, 'BaseRefChangedEvent'));
  },
  'needs-human'() {
    const scene = new Scene();
    const pr = scene.red();
    pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
    return story(scene, () => stops(pr), {
      isWhole: () => pr.hasLabel(HOLD) && scene.dispatches.length === 0,
    });
  },
  async 'putting a hold back'() {
    const { scene, pr } = await stopped({});
    pr.unlabel(HOLD, 'labeller[bot]');
    return story(scene, () => events(pr, 'LabeledEvent') - 1, {
      isWhole: () => scene.dispatches.length === 0,
    });
  },
  triage() {
    const scene = new Scene(ELSEWHERE);
    scene.sim.repository('other/lib').issue().comment(OPERATOR, 'Why is this slow?');
    return story(scene, () => scene.dispatches.length);
  },
  'triage with a tracking issue'() {
    const scene = new Scene(ELSEWHERE);
    scene.sim
      .repository('other/lib')
      .pullRequest({ author: 'someone' })
      .comment(OPERATOR, 'Why is this slow?');
    return story(scene, () => scene.dispatches.length, { isWhole: () => scene.ops.issues.length === 1 });
  },
  "fix on the operator's comment elsewhere"() {
    const scene = new Scene(ELSEWHERE);
    scene.open({}, scene.sim.repository('other/lib')).comment(OPERATOR, 'Rename it.');
    return story(scene, () => scene.dispatches.length);
  },
  'research for a peer'() {
    const peers = [{ login: 'peer', repositories: ['other/lib'] }];
    const scene = new Scene({ notifications: { reasons: ['mention'], peers } });
    const issue = scene.sim.repository('other/lib').issue();
    issue.comment('peer', `@${BOT} how does this work?`);
    const notification = scene.sim.part(Notifications).send(BOT, issue, 'mention');
    return story(scene, () => scene.dispatches.length, { isWhole: () => !notification.unread });
  },
  lock() {
    const scene = new Scene({ lockCollaboratorItems: 5 });
    const issue = scene.app.issue();
    return story(scene, () => events(issue, 'LockedEvent'));
  },
};
