/** The backlog as the poll decides it, and the issues that the poll should have moved by now. */
import type { Context } from '../../../context.js';
import { Collaborators } from '../../../github/repositories/access.js';
import { sameAccount } from '../../../model/account.js';
import { PAUSED, sameLabel } from '../../../model/issue.js';
import { itemKey, itemRef, sameRepository, type Item } from '../../../model/item.js';
import { valueOf } from '../../../model/known.js';
import type { Run } from '../../../model/run.js';
import type { Instant } from '../../../model/time.js';
import { backlogRuns } from '../../../poll/backlog/listing.js';
import type { IssueOutcome } from '../../../poll/backlog/outcome.js';
import { previewBacklog } from '../../../poll/backlog/pass.js';
import { isPause, isStart } from '../../../poll/backlog/rules/candidate.js';
import { decideIssue } from '../../../poll/backlog/rules/decide.js';
import { runRequest } from '../../../poll/backlog/steps.js';
import { vetIssues } from '../../../runs/backlog/read.js';
import { hasBacklog } from '../../../runs/backlog/standing.js';
import type { Gate } from '../../../runs/gate.js';
import { blockedForLong, lastChangeOf } from '../checks/backlog.js';
import type { PassedOverIssue } from '../checks/facts.js';
import { gate, gateAt, pacedPools } from './gate.js';
import { limitedPullRequests, recentlyChanged } from './pull-requests.js';
import { after, followed, joined, NOTHING, see, seenIn, type Reader, type Reading } from './reading.js';
import { pollRuns } from './runs.js';

/** GitHub does not tell a user who can only read who can push. Health starts nothing, so it then trusts the label. */
function trustingContext({ context, github }: Reading): Promise<Context> {
  return Promise.resolve({ ...context, collaborators: new Collaborators(github, () => true) });
}

export const backlog: Reader<IssueOutcome> = async (reading) => {
  if (!hasBacklog(reading.view)) return NOTHING;
  const repositories = await reading.once(followed);
  // A preview tells the gate of the runs that it would start. So it asks last, as in the poll.
  await reading.ifRead(pacedPools);
  await reading.ifRead(limitedPullRequests);
  const pass = { ...(await reading.once(trustingContext)), gate: await reading.once(gate) };
  const { outcomes, errors } = await previewBacklog(pass, repositories.found);
  const unlisted = errors.map(
    ({ repository, number, message }) =>
      `${number ? itemRef({ repository, number }) : repository}: ${message}`,
  );
  const unread = outcomes.flatMap(({ facts, error, leftOver }) => {
    const cause = error ?? leftOver;
    return cause ? `${itemRef(facts.issue)}: ${cause}` : [];
  });
  return after([repositories], { found: outcomes, gaps: [...unlisted, ...unread] });
};

/** Those of these that are not about an issue of the backlog. The poll sees to such an issue, and the executor spares it. */
export async function outsideBacklog<T>(reading: Reading, all: T[], itemOf: (one: T) => Item): Promise<T[]> {
  if (all.length === 0) return all;
  const { found } = await reading.once(backlog);
  const own = found.filter(({ rule }) => rule !== 'not-admitted' && rule !== 'withdrawn');
  const keys = new Set(own.map(({ facts }) => itemKey(facts.issue)));
  return all.filter((one) => !keys.has(itemKey(itemOf(one))));
}

export const blockedIssues: Reader<IssueOutcome> = async (reading) => {
  const { found, gaps } = await reading.once(backlog);
  // What could not be read may be at work.
  if (found.length === 0 || gaps.length > 0) return { found: [], gaps };
  const blocked = blockedForLong(found, await lastRunAt(reading), reading.view);
  // The poll does not ask who admitted an issue until it can start.
  const named = blocked.map((outcome) => ({ ...outcome.facts.issue, outcome }));
  const vetted = await vetIssues(await reading.once(trustingContext), named);
  return seenIn(vetted, itemRef, ({ standing }, { outcome }) =>
    standing.is === 'admitted' ? [outcome] : [],
  );
};

export const passedOverIssues: Reader<PassedOverIssue> = async (reading) => {
  const { found, gaps } = await reading.once(backlog);
  const due = found.filter(({ plan }) => !isPause(plan));
  if (due.length === 0) return { found: [], gaps };
  const polls = await reading.once(pollRuns);
  const passes = polls.found.filter(({ conclusion }) => conclusion === 'success');
  const count = await passesToWait(reading);
  const first = passes[count - 1];
  if (!first) return after([{ gaps }, polls], NOTHING);

  const gateThen = await gateAt(reading, first.createdAt);
  const reads = [];
  for (const outcome of due) {
    const read = async (): Promise<PassedOverIssue[]> =>
      (await wasDue(reading, outcome, first, gateThen)) ? [{ ...outcome, passes: count }] : [];
    reads.push(await see(itemRef(outcome.facts.issue), read));
  }
  return after([{ gaps }, polls], joined(reads));
};

/** Under `repositoriesPerPass` it takes several passes to come to each repository once. */
async function passesToWait(reading: Reading): Promise<number> {
  const { config, supervisor } = reading.view;
  const { length } = (await reading.once(followed)).found;
  return supervisor.idlePasses * Math.ceil(length / (config.repositoriesPerPass ?? length));
}

/** Whether its step was already due when this pass of the poll began: nothing has changed since, and time alone did not bring it. */
async function wasDue(reading: Reading, outcome: IssueOutcome, pass: Run, gateThen: Gate): Promise<boolean> {
  const { facts, plan } = outcome;
  if (lastChangeOf(outcome, (await reading.once(backlog)).found) >= pass.createdAt) return false;
  if (!isStart(plan)) {
    const then = decideIssue(facts, reading.view, pass.createdAt);
    return 'plan' in then && !isPause(then.plan);
  }
  if ((await roomMadeAt(reading, facts.issue)) >= pass.createdAt) return false;
  const given = { pause: null, itemUsd: 0 };
  return 'pool' in (await gateThen.admit(runRequest(plan.step, facts), { given }));
}

/** The last time that a run of the backlog began or ended, one of its pull requests left, or a pause was lifted. */
async function roomMadeAt(reading: Reading, { repository }: Item): Promise<Instant> {
  const { bot } = reading.view.config;
  const merged = (await reading.once(recentlyChanged)).found.filter(({ author }) => sameAccount(author, bot));
  const closers = (await reading.once(backlog)).found.flatMap(({ facts }) => facts.issue.closers);
  const left = [...merged.map((pr) => ({ ...pr, closedAt: pr.mergedAt })), ...closers].flatMap((pr) =>
    sameRepository(pr.repository, repository) ? (pr.closedAt ?? []) : [],
  );
  const page = valueOf(await reading.context.page?.read());
  const resumedAt = page?.labelEvents.findLast(({ label }) => sameLabel(label, PAUSED))?.at ?? 0;
  return Math.max(await lastRunAt(reading), resumedAt, ...left);
}

async function lastRunAt(reading: Reading): Promise<Instant> {
  const runs = backlogRuns(await (await reading.once(gate)).runs());
  return Math.max(0, ...runs.map(({ run }) => run.updatedAt));
}
