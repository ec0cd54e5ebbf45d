import { MAX_REFUSALS } from '../../formats/trail.js';
import { failedStart, type Dispatched } from '../../github/actions/workflows.js';
import { GitHubError } from '../../github/client/failure.js';
import { postComment } from '../../github/issues/comments.js';
import { NEEDS_HUMAN } from '../../model/issue.js';
import { ON, wait, type RoundPlan } from '../../pulls/plan.js';
import { stateToRecord, type Pull } from '../../pulls/pull.js';
import { poolFor } from '../../pulls/rules/guards.js';
import { lastHoldEvent } from '../../pulls/rules/holds.js';
import { startRound, type Round } from '../../runs/claim.js';
import { readEvidence, type Evidence } from '../../runs/evidence.js';
import { liftHold } from '../../runs/lift-hold.js';
import { taskFor } from '../../runs/tasks/round.js';
import { cut } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import { stopInstead, type Taken, type Tools } from './stop.js';

/** The claim, its read-back, the marker, the start and its record. */
const REQUESTS_FROM_CLAIM = 6;

export async function takeRound(tools: Tools, plan: RoundPlan, pull: Pull): Promise<Taken> {
  const lift = (): Promise<boolean> => liftHold(tools, pull.pr, lastHoldEvent(pull.pr));
  if (plan.labelOnly) {
    await lift();
    return {
      instead: { rule: 'answered', plan: wait(`${plan.reason}, so ${NEEDS_HUMAN} is off`, ON.agent) },
    };
  }
  const { pr, trail, authorship } = pull;
  const round = roundOf(plan, pull);
  // The task is whole before the claim, so that nothing in it can fail a round that is already counted.
  const task = taskFor(plan, pull, await evidenceFor(tools, plan, pull));
  const short = tools.github.meter.shortOf(REQUESTS_FROM_CLAIM);
  if (short) throw new GitHubError('limited', short);

  const result = await startRound(tools, pr, trail, round, () =>
    authorship?.mention
      ? callByMention(tools, pull, `${authorship.mention} ${task}`)
      : tools.dispatcher.start(tools.dispatchWriter, {
          kind: 'fix',
          item: pr,
          task,
          pool: round.marker.pool,
        }),
  );
  switch (result.outcome) {
    case 'claimed-by-another':
      return { instead: { rule: 'claimed', plan: wait(`another pass claimed ${plan.name}`, ON.otherPass) } };
    case 'limited':
      throw new GitHubError('limited', result.cause);
    case 'refused':
      return refused(tools, plan, pull, result.cause);
    case 'lost':
      if (plan.step === 'answer') await lift();
      return {
        result: 'may have started',
        error: `${plan.name} may or may not have started: ${result.cause}`,
      };
    case 'started':
      if (plan.step === 'answer') await lift();
      return {
        result: result.run?.url ?? (authorship?.mention ? `called ${authorship.mention}` : 'started'),
      };
  }
}

function roundOf(plan: RoundPlan, pull: Pull): Round {
  const choice = poolFor(plan, pull);
  const { pool, raising } = 'pool' in choice ? choice : { pool: undefined, raising: undefined };
  const isAnswer = plan.step === 'answer';
  return {
    name: plan.name,
    number: plan.want.round,
    head: pull.pr.head,
    marker: {
      ...plan.marker,
      pool,
      raising,
      raised: raising ?? plan.marker.raised,
      mention: pull.authorship?.mention,
    },
    before: isAnswer ? pull.trail.state : stateToRecord(pull),
    why: inline(cut(plan.reason, 1000)),
    keys: plan.answers?.map(({ key }) => key),
  };
}

/** A public repository's runs show their inputs to everyone. A mention stays on the pull request itself. */
async function evidenceFor(
  { github, dispatcher }: Tools,
  plan: RoundPlan,
  pull: Pull,
): Promise<Evidence | undefined> {
  const target = pull.authorship?.mention ? pull.pr : await dispatcher.target();
  if (pull.pr.isPrivate && !target.isPrivate) return undefined;
  if (plan.step !== 'fix') return { jobs: [], reviewComments: [] };
  return github.meter.keeping(REQUESTS_FROM_CLAIM, () => readEvidence(github, pull));
}

async function callByMention(
  { mentionWriter, dispatcher, footer }: Tools,
  { pr }: Pull,
  text: string,
): Promise<Dispatched> {
  if (!mentionWriter) return { outcome: 'refused', cause: 'mention-token is not given' };
  dispatcher.count('mention');
  try {
    await postComment(mentionWriter, pr, `${text}\n\n${footer}`);
    return { outcome: 'started' };
  } catch (thrown) {
    return failedStart(thrown);
  }
}

async function refused(tools: Tools, plan: RoundPlan, pull: Pull, cause: string): Promise<Taken> {
  const error = `${plan.name} could not start: ${cause}`;
  const refusals = (pull.state.refusals ?? 0) + 1;
  if (plan.step === 'answer' || refusals >= MAX_REFUSALS) {
    return { ...(await stopInstead(tools, pull, 'dispatch-refused', error)), error };
  }
  const pause = wait(`${error} (refusal ${refusals} of ${MAX_REFUSALS})`, ON.nextPass);
  return { instead: { rule: 'dispatch-refused', plan: pause }, error };
}
