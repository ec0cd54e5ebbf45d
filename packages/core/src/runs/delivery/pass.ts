/** Delivers one run's result: read, decide, apply, report. */
import { applies, type Context } from '../../context.js';
import { notesOfRun, writeDeliveryNote } from '../../formats/run.js';
import { postComment } from '../../github/issues/comments.js';
import { readCloneUrl } from '../../github/repositories/repositories.js';
import { shortSha } from '../../model/item.js';
import type { RunSettings } from '../../settings/settings.js';
import { pushes } from '../kinds.js';
import {
  cannotPush,
  headMoved,
  held,
  roundOver,
  RunRefusal,
  type Assignment,
  type Target,
} from '../rules/assignment.js';
import { readTarget } from '../target.js';
import { acceptCommits, push } from './commits.js';
import { describeCost, recordOf } from './cost.js';
import { Git } from './git.js';
import { publishFix, publishImplementation, type Publication } from './publish.js';
import { readHandover } from './result-dir.js';
import { limitsFor } from './rules/series.js';
import { refusalText, reportOf, type Handover } from './rules/wording.js';

export interface Delivery extends Context<RunSettings> {
  /** The bot's, for git. */
  token: string;
  assignment: Assignment;
  /** Where the run started, and a fix's lease. Empty for a run that only answers. */
  head: string;
  resultDir: string;
}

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
  const { writers, settings, audience, assignment } = delivery;
  const target = await readTarget(delivery, assignment);
  if (target instanceof RunRefusal) return refusedReport(target, target.reason);
  const notes = notesOfRun(target.comments, settings.config.bot, assignment.run.id);
  if (notes.delivery) {
    return {
      outcome: 'already-delivered',
      reason: 'This run has been delivered before.',
      url: notes.delivery.url,
    };
  }

  const work = await readHandover(delivery.resultDir);
  const comment = async (text: string, refused: boolean): Promise<string | undefined> => {
    const record = recordOf(assignment.run.id, work instanceof RunRefusal ? undefined : work.result);
    const note = { ...record, text: `${text}\n\n${await describeCost(delivery, target, record)}`, refused };
    const body = writeDeliveryNote(note, settings.config.generatedBy);
    return writers && (await postComment(writers.bot, assignment.item, body)).url;
  };
  const refuse = async (refusal: RunRefusal): Promise<DeliveryReport> => {
    const url = notes.refusal?.url ?? (await comment(refusalText(assignment, refusal.reason), true));
    const isPublic = refusal.isOvertaken || (await audience.maySee(target.issue));
    return {
      ...refusedReport(
        refusal,
        isPublic ? refusal.reason : 'its repository is private, so only its comment says why',
      ),
      url,
    };
  };
  if (work instanceof RunRefusal) return refuse(work);

  const publication =
    unwanted(delivery, target, work.result.headCommit) ?? (await perform(delivery, target, work));
  if (publication instanceof RunRefusal) return refuse(publication);
  if (publication.outcome === 'previewed') return publication;
  const url = await comment(reportOf(assignment, work, publication.sentence), false);
  return {
    outcome: publication.outcome,
    reason: publication.sentence ?? 'The answer is posted.',
    url: publication.url ?? url,
  };
}

function unwanted(
  { assignment, settings, head, clock }: Delivery,
  target: Target,
  tip?: string,
): RunRefusal | undefined {
  return (
    cannotPush(assignment, target, settings) ??
    held(target, settings, clock.now()) ??
    roundOver(assignment, target, head, settings, clock.now()) ??
    headMoved(target, head, tip)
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
  const { github, settings, assignment, head, resultDir } = delivery;
  const { repository } = seen.issue;
  const { branch, base } = seen.place;
  const url = await readCloneUrl(github, repository);
  const commits = await acceptCommits(
    git,
    { resultDir, url, base, head },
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

  const send = (lease?: string): Promise<RunRefusal | undefined> =>
    push(git, headUrl, { branch, tip: commits.tip, lease });
  const ready = { work, commits, head, push: send };
  return target.pr ? publishFix(delivery, ready, target.pr) : publishImplementation(delivery, ready, target);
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
