/** Delivers one run's result: read, decide, apply, report. */
import { applies } from '../../context.js';
import type { AgentResult } from '../../formats/result.js';
import { deliveryOf, type RunRecord } from '../../formats/run.js';
import { readCloneUrl } from '../../github/repositories/repositories.js';
import { machineAccounts, type Login } from '../../model/account.js';
import { NEEDS_HUMAN } from '../../model/issue.js';
import { shortSha } from '../../model/item.js';
import { messageOf } from '../../model/mistake.js';
import { isOperator } from '../../model/operators.js';
import type { RunSettings } from '../../settings/settings.js';
import { withdrawnFromBacklog } from '../backlog/checks.js';
import { pushes } from '../kinds.js';
import {
  cannotPush,
  headMoved,
  held,
  roundOver,
  RunRefusal,
  stoppedForRun,
  type Target,
} from '../rules/assignment.js';
import { readTarget } from '../target.js';
import { acceptCommits } from './commits.js';
import { recordOf } from './cost.js';
import type { Delivery } from './delivery.js';
import { Git } from './git.js';
import { noteFailure, noteUndelivered, postRunNote } from './notes.js';
import { publishFix, publishImplementation, type Publication } from './publish.js';
import { push } from './remote.js';
import { deliverReplies } from './replies.js';
import { readHandover, readResultFile } from './result-dir.js';
import { deliverReview } from './review.js';
import { reportOfPlan } from './rules/plan.js';
import { limitsFor } from './rules/series.js';
import { artifactUrl, paragraphs, refusalText, reportOf, signsText, type Handover } from './rules/wording.js';

const HOLD_STAYS = `The ${NEEDS_HUMAN} label that the poll put on for this run stays: take it off to hand it back.`;

export interface DeliveryReport {
  outcome: Publication['outcome'] | 'already-delivered' | 'previewed' | 'refused';
  /** Plain text that is fit for the run's log. */
  reason: string;
  /** The pull request, or else the run's comment. */
  url?: string;
  refusal?: Pick<RunRefusal, 'rule' | 'isOvertaken'>;
}

interface Preview {
  outcome: 'previewed';
  reason: string;
}

export async function deliverRun(delivery: Delivery): Promise<DeliveryReport> {
  const result = await readResultFile(delivery.resultDir);
  const record = recordOf(delivery.assignment.run.id, result instanceof RunRefusal ? undefined : result);
  try {
    return await deliverResult(delivery, result, record);
  } catch (thrown) {
    await noteFailure(delivery, record, messageOf(thrown));
    throw thrown;
  }
}

async function deliverResult(
  delivery: Delivery,
  result: AgentResult | RunRefusal,
  record: RunRecord,
): Promise<DeliveryReport> {
  const { settings, audience, assignment, head, clock } = delivery;
  const target = await readTarget(delivery, assignment);
  if (target instanceof RunRefusal) {
    const url = artifactUrl(assignment, delivery.artifactId);
    return refusedReport(target, `${target.reason}. The work is in the run's artifact (${url})`);
  }
  const delivered = deliveryOf(target.comments, settings.config.bot, assignment.run.id);
  if (delivered)
    return {
      outcome: 'already-delivered',
      reason: 'This run has been delivered before.',
      url: delivered.url,
    };

  const refuse = async (refusal: RunRefusal): Promise<DeliveryReport> => {
    const url = await noteUndelivered(delivery, target, record, refusalText(assignment, refusal.reason));
    const isPublic = refusal.isOvertaken || (await audience.maySee(target.issue));
    const why = isPublic ? refusal.reason : 'its repository is private, so only its comment says why';
    return { ...refusedReport(refusal, why), url };
  };
  const work = result instanceof RunRefusal ? result : await readHandover(delivery.resultDir, result);
  if (work instanceof RunRefusal) return refuse(work);

  const publication =
    unwanted(delivery, target, work.result.headCommit) ?? (await perform(delivery, target, work));
  if (publication instanceof RunRefusal) return refuse(publication);
  if (publication.outcome === 'previewed') return publication;
  const isHeld =
    stoppedForRun(assignment, target, head, settings, clock.now()) && held(target, settings, clock.now());
  const sentence = isHeld ? `${publication.sentence ?? ''} ${HOLD_STAYS}` : publication.sentence;
  const post = assignment.kind === 'review' ? deliverReview : deliverReplies;
  const { answer, sentence: ofPosts } = await post(delivery, target, work);
  const report = assignment.kind === 'plan' ? reportOfPlan : reportOf;
  const url = await postRunNote(delivery, target, {
    ...record,
    text: report(
      assignment,
      { ...work, answer },
      paragraphs([sentence, ofPosts].filter(Boolean).join(' '), signsText(publication.signs)),
    ),
    refused: false,
  });
  return {
    outcome: publication.outcome,
    reason: sentence ?? 'The answer is posted.',
    url: publication.url ?? url,
  };
}

function unwanted(
  { assignment, settings, head, clock }: Delivery,
  target: Target,
  tip?: string,
): RunRefusal | undefined {
  const now = clock.now();
  // A review can only veto, and its head gets no other. So no hold loses it.
  const passesHold = assignment.kind === 'review' || stoppedForRun(assignment, target, head, settings, now);
  const stopped = passesHold
    ? undefined
    : (held(target, settings, now) ?? roundOver(assignment, target, head, settings, now));
  return (
    cannotPush(assignment, target, settings) ??
    withdrawnFromBacklog(assignment, target, settings) ??
    stopped ??
    (pushes(assignment.kind) ? headMoved(target, head, tip) : undefined)
  );
}

async function perform(
  delivery: Delivery,
  target: Target,
  work: Handover,
): Promise<Publication | Preview | RunRefusal> {
  if (pushes(delivery.assignment.kind))
    return Git.within(delivery.token, (git) => sendCommits(delivery, git, target, work));
  return delivery.writers ? { outcome: 'answered' } : preview('post the answer');
}

async function sendCommits(
  delivery: Delivery,
  git: Git,
  seen: Target,
  work: Handover,
): Promise<Publication | Preview | RunRefusal> {
  const { github, settings, assignment, head, resultDir, clock } = delivery;
  const { repository } = seen.issue;
  const { branch, base } = seen.place;
  const url = await readCloneUrl(github, repository);
  const commits = await acceptCommits(
    git,
    { resultDir, remote: { url, clock }, machines: machinesOf(settings), base, head },
    work,
    limitsFor(repository, branch, settings),
  );
  if (commits instanceof RunRefusal) return commits;
  if (!applies(delivery))
    return preview(commits.tip === head ? 'push nothing' : `push ${shortSha(commits.tip)}`);
  const fork = seen.pr?.fromFork ? seen.place.repository : null;
  const headUrl = fork ? await readCloneUrl(github, fork) : url;

  // The fetch may have taken minutes.
  const target = await readTarget(delivery, assignment);
  if (target instanceof RunRefusal) return target;
  const refusal = unwanted(delivery, target, commits.tip);
  if (refusal) return refusal;

  const recheck = async (): Promise<RunRefusal | undefined> => {
    const now = await readTarget(delivery, assignment);
    return now instanceof RunRefusal ? now : unwanted(delivery, now, commits.tip);
  };
  const send = (lease?: string): Promise<RunRefusal | undefined> =>
    push(git, { url: headUrl, clock }, { branch, tip: commits.tip, lease }, recheck);
  const ready = { work, commits, head, push: send };
  const publication = await (target.pr
    ? publishFix(delivery, ready, target.pr)
    : publishImplementation(delivery, ready, target));
  return publication instanceof RunRefusal ? publication : { ...publication, signs: commits.signs };
}

/** A bot that is the operator is a person. */
function machinesOf({ config }: RunSettings): Login[] {
  return machineAccounts(config).filter((login) => !isOperator(login, config));
}

function preview(step: string): Preview {
  return { outcome: 'previewed', reason: `With "apply" this would ${step}.` };
}

function refusedReport({ rule, isOvertaken }: RunRefusal, why: string): DeliveryReport {
  return {
    outcome: 'refused',
    reason: `Nothing was delivered (${rule}): ${why}.`,
    refusal: { rule, isOvertaken },
  };
}
