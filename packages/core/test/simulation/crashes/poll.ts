/** Each step of the poll, the inbox's too. */
import { Notifications, type Item } from '@agent-board/simulator';
import { BOT, Fleet, marker, markersOf, OPERATOR, type Pull } from '../../poll/fleet.js';
import type { Stories, Story } from './story.js';

const HOLD = 'needs-human';
const CHECKPOINT = '```checkpoint\n{"reason":"budget","done":"a","left":"b","next":"c"}\n```';
const ELSEWHERE = { operatorComments: { repositories: ['other/lib'] } };

const events = ({ events }: Item, type: string): number =>
  events.filter(({ typename }) => typename === type).length;
const stops = (pr: Pull): number => markersOf(pr).filter(({ stopped }) => stopped).length;

function story(fleet: Fleet, done: () => number, more: Partial<Story> = {}): Story {
  const pass = () => fleet.poll({ mentionToken: fleet.sim.token(OPERATOR) });
  return { sim: fleet.sim, pass, done, ...more };
}

/** A round that a crash cut short is never started by a later pass. It becomes a stop, which a person lifts. */
function round(fleet: Fleet, pr: Pull, done = () => fleet.dispatches.length): Story {
  const isTold = () => pr.hasLabel(HOLD) && markersOf(pr).at(-1).stopped;
  return story(fleet, done, { givenUp: { isTold, askAgain: () => pr.unlabel(HOLD, OPERATOR) } });
}

async function stopped(settings: object) {
  const fleet = new Fleet(settings);
  const pr = fleet.red();
  pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
  await fleet.poll();
  return { fleet: fleet.later(), pr };
}

export const POLL_STEPS: Stories = {
  merge() {
    const fleet = new Fleet();
    fleet.ready();
    return story(fleet, () => fleet.sim.landings.length);
  },
  enqueue() {
    const fleet = new Fleet({ mergeQueue: {} });
    fleet.app.mergeQueue();
    fleet.ready();
    return story(fleet, () => fleet.sim.landings.length);
  },
  update() {
    const fleet = new Fleet();
    const pr = fleet.ready();
    fleet.app.ruleset({ requiredChecks: ['ci'], strict: true }).push();
    return story(fleet, () => events(pr, 'HeadRefForcePushedEvent'));
  },
  rerun() {
    const fleet = new Fleet({ rerunFlaky: 3 });
    const pr = fleet.open().check('ci', 'failure', { failedStep: 'Set up job' });
    return story(fleet, () => pr.head.runs[0].attempt - 1, { isWhole: () => fleet.dispatches.length === 0 });
  },
  'wait for the base'() {
    const fleet = new Fleet({ waitForBase: true });
    fleet.app.check('ci', 'failure');
    const pr = fleet.red();
    return story(fleet, () => markersOf(pr).length, { isWhole: () => fleet.dispatches.length === 0 });
  },
  fix() {
    const fleet = new Fleet();
    return round(fleet, fleet.red());
  },
  'fix by mention'() {
    const fleet = new Fleet({ agents: [{ author: 'copilot[bot]', mention: '@copilot' }] });
    const pr = fleet.red({ author: 'copilot[bot]', fork: false });
    return round(fleet, pr, () => pr.comments.filter(({ body }) => body.startsWith('@copilot')).length);
  },
  rebase() {
    const fleet = new Fleet({ rebaseRounds: 1 });
    return round(fleet, fleet.ready().conflict());
  },
  continue() {
    const fleet = new Fleet();
    return round(fleet, fleet.open({ draft: true, body: CHECKPOINT }));
  },
  async answer() {
    const { fleet, pr } = await stopped({ operatorAnswers: true });
    pr.comment(OPERATOR, 'Try the other parser.');
    const { givenUp, ...answered } = round(fleet, pr);
    const isTold = () => Boolean(givenUp?.isTold()) && stops(pr) === 2;
    const isWhole = () => events(pr, 'UnlabeledEvent') === 1;
    return { ...answered, isWhole, givenUp: { isTold, askAgain: () => pr.comment(OPERATOR, 'Once more.') } };
  },
  async refund() {
    const fleet = new Fleet({ brokerOutage: { repository: 'acme/ops', author: 'probe', leadSeconds: 600 } });
    const pr = fleet.red();
    await fleet.poll();
    const outage = { author: 'probe', labels: ['outage'], body: '<!-- tracker-broker-outage -->' };
    fleet.finishRound('failure').ops.issue(outage).close();
    const refunds = () => pr.comments.filter(({ body }) => body.includes('Gave a round back')).length;
    const rounds = () => fleet.dispatches.length - 1;
    // Where the refund is given up, lifting the stop gives the round instead.
    return { ...round(fleet, pr, () => Math.max(refunds(), rounds())), isWhole: () => rounds() === 1 };
  },
  async retitle() {
    const fleet = new Fleet({ continuation: { retitle: true } });
    const pr = fleet.open({ draft: true, title: '[partial: budget] Lexer', body: CHECKPOINT });
    await fleet.poll();
    fleet.finishRound();
    pr.push({ message: 'Add a lexer\n\nIt reads.' }).markReady().check('ci').approve(OPERATOR);
    return story(fleet, () => events(pr, 'RenamedTitleEvent'), { isWhole: () => pr.merged });
  },
  retarget() {
    const fleet = new Fleet();
    const lower = fleet.open({ fork: false, branch: 'dispatch/lower' });
    const upper = fleet.open({ fork: false, branch: 'dispatch/upper', base: 'dispatch/lower' });
    lower.merge();
    return story(fleet, () => events(upper, 'BaseRefChangedEvent'));
  },
  'needs-human'() {
    const fleet = new Fleet();
    const pr = fleet.red();
    pr.comment(BOT, marker({ rounds: 2, sha: 'earlier' }));
    return story(fleet, () => stops(pr), {
      isWhole: () => pr.hasLabel(HOLD) && fleet.dispatches.length === 0,
    });
  },
  async 'putting a hold back'() {
    const { fleet, pr } = await stopped({});
    pr.unlabel(HOLD, 'labeller[bot]');
    return story(fleet, () => events(pr, 'LabeledEvent') - 1, {
      isWhole: () => fleet.dispatches.length === 0,
    });
  },
  triage() {
    const fleet = new Fleet(ELSEWHERE);
    fleet.sim.repository('other/lib').issue().comment(OPERATOR, 'Why is this slow?');
    return story(fleet, () => fleet.dispatches.length);
  },
  'triage with a tracking issue'() {
    const fleet = new Fleet(ELSEWHERE);
    fleet.sim
      .repository('other/lib')
      .pullRequest({ author: 'someone' })
      .comment(OPERATOR, 'Why is this slow?');
    return story(fleet, () => fleet.dispatches.length, { isWhole: () => fleet.ops.issues.length === 1 });
  },
  "fix on the operator's comment elsewhere"() {
    const fleet = new Fleet(ELSEWHERE);
    fleet.open({}, fleet.sim.repository('other/lib')).comment(OPERATOR, 'Rename it.');
    return story(fleet, () => fleet.dispatches.length);
  },
  'research for a peer'() {
    const peers = [{ login: 'peer', repositories: ['other/lib'] }];
    const fleet = new Fleet({ notifications: { reasons: ['mention'], peers } });
    const issue = fleet.sim.repository('other/lib').issue();
    issue.comment('peer', `@${BOT} how does this work?`);
    const notification = fleet.sim.part(Notifications).send(BOT, issue, 'mention');
    return story(fleet, () => fleet.dispatches.length, { isWhole: () => !notification.unread });
  },
  lock() {
    const fleet = new Fleet({ lockCollaboratorItems: 5 });
    const issue = fleet.app.issue();
    return story(fleet, () => events(issue, 'LockedEvent'));
  },
};
