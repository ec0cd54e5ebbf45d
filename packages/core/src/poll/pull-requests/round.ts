import type { Applying, Context } from '../../context.js';
import { MAX_REFUSALS } from '../../formats/trail.js';
import { GitHubError } from '../../github/client/failure.js';
import { holdEvents } from '../../model/hold.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { known } from '../../model/known.js';
import { ON, wait, type RoundPlan } from '../../pulls/plan.js';
import { stateToRecord, type Pull } from '../../pulls/pull.js';
import { failuresOf } from '../../pulls/rules/failures.js';
import { startRound, type Round } from '../../runs/claim.js';
import { readEvidence, type Evidence } from '../../runs/evidence.js';
import type { Pass } from '../../runs/gate.js';
import { liftHold } from '../../runs/lift-hold.js';
import { readHistoryRule } from '../../runs/rewriting.js';
import { roundRequest, type Admitted } from '../../runs/rules/admission.js';
import { ON_TOP, type HistoryRule } from '../../runs/tasks/history.js';
import { roundTask } from '../../runs/tasks/round.js';
import { cut } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import { stopInstead, type Taken } from './stop.js';

/** The claim, its read-back, the marker, the start and its record. */
const REQUESTS_FROM_CLAIM = 6;

/** `admitted` is the gate's answer. A plan that only takes a label off has none. */
export async function takeRound(
  context: Applying<Pass>,
  plan: RoundPlan,
  pull: Pull,
  admitted?: Admitted,
): Promise<Taken> {
  const lift = async (): Promise<boolean> =>
    hasLabel(pull.pr.labels, NEEDS_HUMAN) && liftHold(context, pull.pr, holdEvents(pull.pr).at(-1));
  if (!admitted) {
    await lift();
    return {
      instead: { rule: 'answered', plan: wait(`${plan.reason}, so ${NEEDS_HUMAN} is off`, ON.agent) },
    };
  }
  const { pr, trail } = pull;
  const request = roundRequest(plan, pull);
  // The task is whole before the claim, so that nothing in it can fail a round that is already counted.
  const mayQuote = await context.gate.mayQuote(pr, request);
  const task = await context.github.meter.keeping(REQUESTS_FROM_CLAIM, async () =>
    roundTask(
      plan,
      pull,
      await historyFor(context, pull),
      mayQuote ? await evidenceFor(context, plan, pull) : undefined,
    ),
  );
  const short = context.github.meter.shortOf(REQUESTS_FROM_CLAIM);
  if (short) throw new GitHubError('limited', short);

  const result = await startRound(context, pr, trail, roundOf(plan, pull, admitted, request.mention), () =>
    context.gate.start(context.writers, request, { task, pool: admitted.pool }),
  );

  switch (result.outcome) {
    case 'claimed-by-another':
      return { instead: { rule: 'claimed', plan: wait(`another pass claimed ${plan.name}`, ON.otherPass) } };
    case 'limited':
      throw new GitHubError('limited', result.cause);
    case 'refused':
      return refused(context, plan, pull, result.cause);
    case 'lost':
      if (plan.step === 'answer') await lift();
      return {
        result: 'may have started',
        error: `${plan.name} may or may not have started: ${result.cause}`,
      };
    case 'started':
      if (plan.step === 'answer') await lift();
      return {
        result: result.run?.url ?? (request.mention ? `called ${request.mention}` : 'started'),
      };
  }
}

function roundOf(plan: RoundPlan, pull: Pull, { pool, raising }: Admitted, mention?: string): Round {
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
      mention,
    },
    before: isAnswer ? pull.trail.state : stateToRecord(pull),
    why: inline(cut(plan.reason, 1000)),
    keys: plan.answers?.map(({ key }) => key),
  };
}

/** An agent that is called by mention pushes for itself, and may not be able to force a push. */
async function historyFor(context: Context, pull: Pull): Promise<HistoryRule> {
  const { conflict, placeholder } = failuresOf(pull);
  return pull.authorship?.mention
    ? ON_TOP
    : readHistoryRule(context, pull.pr, pull.pr.headBranch, conflict || placeholder);
}

async function evidenceFor({ github }: Context, plan: RoundPlan, pull: Pull): Promise<Evidence> {
  if (plan.step !== 'rebase' && plan.step !== 'review') return readEvidence(github, pull, plan.failures);
  return { failures: [], otherChecks: [], reviews: [], reviewComments: known([]) };
}

async function refused(context: Applying, plan: RoundPlan, pull: Pull, cause: string): Promise<Taken> {
  const error = `${plan.name} could not start: ${cause}`;
  if (plan.step === 'review')
    return {
      instead: { rule: 'review', plan: wait(`${error}; a person is asked instead`, ON.nextPass) },
      error,
    };
  const refusals = (pull.state.refusals ?? 0) + 1;
  if (plan.step === 'answer' || refusals >= MAX_REFUSALS) {
    return { ...(await stopInstead(context, pull, 'dispatch-refused', error)), error };
  }
  const pause = wait(`${error} (refusal ${refusals} of ${MAX_REFUSALS})`, ON.nextPass);
  return { instead: { rule: 'dispatch-refused', plan: pause }, error };
}
