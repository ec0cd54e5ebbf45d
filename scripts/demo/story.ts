/** The chapters. Each waits for its events, and reads what it tells from the simulator and the poll's reports. */
import { NEEDS_HUMAN } from '@agent-board/core/model/issue';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { dollars, listed, plural } from '@agent-board/core/text/line';
import type { PullRequest } from '@agent-board/simulator';
import { Night } from '../../test/night/night.js';
import { PERSON } from '../../test/night/person.js';
import { SAID } from '../../test/night/tickets.js';
import { showPage } from './page.js';
import { PLAN, TICKETS } from './plan.js';
import { heading, say, sayAt, timeOfDay } from './screen.js';
import { Watcher } from './watcher.js';

const CHAPTERS = [evening, pullRequests, lane, question, review, limit, morning, approval];

export async function tellStory(): Promise<void> {
  let night: Night | undefined;
  try {
    night = await Night.begin(PLAN);
    const watcher = new Watcher(night);
    for (const chapter of CHAPTERS) await chapter(watcher);
  } catch (thrown) {
    throw new Mistake(`\nThe demo's story did not happen.\n${messageOf(thrown)}`);
  } finally {
    await night?.sim.close();
  }
}

async function evening(watcher: Watcher): Promise<void> {
  const { issues, repository, options } = watcher.night;
  const label = options.backlog?.label ?? '';
  await watcher.waitFor(
    'the issues are labelled',
    () => issues.every((one) => one.hasLabel(label)) || undefined,
  );

  say(`You are "${PERSON}", and ${repository.fullName} has the settings that "agent-board init" writes.`);
  say('You have added a status page, and switched on the lane that merges documentation by itself.');
  heading(`At ${timeOfDay(watcher.now)} you label ${plural(issues.length, 'issue')} "${label}", and go home`);
  for (const { number, title, blockers } of issues) {
    const after = listed(blockers.map((blocker) => `#${blocker.number}`));
    say(`#${number} ${title}${after && ` (blocked by ${after})`}`);
  }
}

async function pullRequests(watcher: Watcher): Promise<void> {
  const tickets = [TICKETS.faulty, TICKETS.docs];
  for (const ticket of tickets) await watcher.pullRequestFor(ticket);

  heading('Labelled issues become pull requests');
  for (const { createdAt, number, closingIssues, files } of watcher.night.repository.pullRequests) {
    const issues = listed(closingIssues.map((issue) => `#${issue.number}`));
    sayAt(
      createdAt,
      `An agent's work on ${issues} is pull request #${number}, which changes ${listed(files)}.`,
    );
  }
}

async function lane(watcher: Watcher): Promise<void> {
  const pr = await watcher.pullRequestFor(TICKETS.docs);
  const { at, reason } = await watcher.step(pr, 'merge');
  watcher.confirm(`#${pr.number} merges with no approval`, pr.merged && !isApproved(pr));

  heading('Documentation merges alone, in its lane');
  sayAt(at, `#${pr.number} is merged with nobody's approval: ${reason}.`);
}

async function question(watcher: Watcher): Promise<void> {
  const issue = watcher.issueOf(TICKETS.unclear);
  const { at, rule, reason } = await watcher.step(issue, 'needs-human');
  watcher.confirm(
    `#${issue.number} is held for a question`,
    rule === 'question' && issue.hasLabel(NEEDS_HUMAN),
  );

  heading('A question waits for you');
  sayAt(at, `#${issue.number} is labelled ${NEEDS_HUMAN}: ${reason}`);
}

async function review(watcher: Watcher): Promise<void> {
  const pr = await watcher.pullRequestFor(TICKETS.faulty);
  const name = `#${pr.number}`;
  const asked = await watcher.waitFor(`you are asked to review ${name}`, () =>
    pr.reviewRequests.some(({ reviewer }) => reviewer.login === PERSON) ? watcher.now : undefined,
  );
  const [first, second] = pr.reviews;
  const thread = pr.threads.find(({ comments }) => comments[0]?.body.includes(SAID.finding));
  watcher.confirm(`a review of ${name} finds a fault`, first !== undefined && thread !== undefined);
  watcher.confirm(
    'a second review finds the fault fixed',
    second?.reviewedSha === pr.sha && pr.sha !== first.reviewedSha && pr.threads.every((one) => one.resolved),
  );

  heading('A fault is found and fixed before you are asked');
  sayAt(first.createdAt, `An agent reviews ${name}, and says of ${thread.path}: "${SAID.finding}"`);
  sayAt(pr.head.committedAt, `${name} is back with an agent, which commits "${pr.head.message.trim()}".`);
  sayAt(second.createdAt, 'A second review resolves the finding.');
  sayAt(asked, `You are asked to review ${name}.`);
}

async function limit(watcher: Watcher): Promise<void> {
  const { agent, options, repository } = watcher.night;
  const { number } = watcher.issueOf(TICKETS.last);
  await watcher.morning();
  const wait = watcher.decisions.findLast((one) => one.number === number);
  const hasRun = repository.dispatches.some(({ inputs }) => inputs.item === String(number));
  const paid = agent.bill.reduce((sum, { usd }) => sum + usd, 0);
  const most = options.spend?.dailyUsd ?? 0;
  watcher.confirm(`the spend limit keeps #${number} from starting`, wait?.rule === 'spend-limit' && !hasRun);
  watcher.confirm(`the agents cost at most ${dollars(most)}`, paid <= most);

  heading('The spend limit holds');
  say(
    `The night's ${plural(agent.bill.length, 'run')} cost ${dollars(paid)}, and the limit is ${dollars(most)} a day.`,
  );
  say(`#${number} is not started: ${wait.reason}.`);
}

async function morning(watcher: Watcher): Promise<void> {
  const { page } = watcher.night;
  const waiting = [watcher.issueOf(TICKETS.unclear), await watcher.pullRequestFor(TICKETS.faulty)];
  const needsYou = page.body.split('\n### ').find((section) => section.startsWith('Needs you')) ?? '';
  for (const { number, url } of waiting)
    watcher.confirm(`the page lists #${number} under "Needs you"`, needsYou.includes(`(${url})`));

  heading(`At ${timeOfDay(watcher.now)} you read the page, which is issue #${page.number}`);
  showPage(page.body);
}

async function approval(watcher: Watcher): Promise<void> {
  const pr = await watcher.pullRequestFor(TICKETS.faulty);
  watcher.confirm(`#${pr.number} waits for your approval`, !pr.merged);
  pr.approve(PERSON);
  const update = await watcher.step(pr, 'update');
  const merge = await watcher.step(pr, 'merge');
  watcher.confirm(`#${pr.number} is merged`, pr.merged);

  heading(`You approve #${pr.number}, once`);
  sayAt(update.at, `#${pr.number} is updated: ${update.reason}.`);
  sayAt(merge.at, `#${pr.number} is merged: ${merge.reason}.`);
}

function isApproved({ reviews }: PullRequest): boolean {
  return reviews.some(({ state }) => state === 'APPROVED');
}
