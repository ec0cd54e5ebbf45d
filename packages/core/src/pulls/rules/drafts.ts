/** Work that its agent did not finish, or did not say that it finished. */
import { readCheckpoint, saysPartial } from '../../formats/checkpoint.js';
import { closingsIn, withClosings } from '../../formats/closing.js';
import { countsOf } from '../../formats/marker.js';
import { disarm } from '../../text/disarm.js';
import { oneLine, plural, unixLines } from '../../text/line.js';
import { defuse } from '../../text/markdown.js';
import { ON, skip, stop, wait, type Rule, type Ruling } from '../plan.js';
import { stateToRecord, type Pull } from '../pull.js';
import { approved } from './approval.js';
import { green } from './green.js';
import { roundOutcome, roundRunning } from './rounds.js';

const MAX_TITLE = 256;
const MAX_BODY = 65_536;

/** A run pushes before it marks its work ready and describes it. In between, the work only looks unfinished. */
export const roundDelivering: Rule = (pull) => {
  const { pr, state } = pull;
  const looksUnfinished = pr.draft || saysPartial(pr);
  return looksUnfinished && state.sha !== pr.head ? roundRunning(pull) : undefined;
};

/** A checkpoint's checks are of unfinished work, so it is continued before anything is fixed. */
export const checkpoint: Rule = (pull) => {
  const { pr, state, config } = pull;
  const found = pr.draft && pull.getsRounds ? readCheckpoint(pr.headMessage, pr.body) : undefined;
  if (!found) return undefined;
  if ('malformed' in found) return stop(`its checkpoint is malformed: ${found.malformed}`);
  if (state.sha === pr.head && !state.reviewing) return roundOutcome(pull);

  const { reason } = found.checkpoint;
  const used = state.continued ?? 0;
  if (used >= config.continuation.rounds) {
    return stop(
      `it is unfinished after ${plural(used, 'continuation round')}: its checkpoint says ${reason}`,
    );
  }
  const round = used + 1;
  return {
    step: 'continue',
    name: `continuation round ${round}`,
    reason: `continuing (round ${round}): its checkpoint says ${reason}`,
    want: { kind: 'continue', round, checkpointReason: reason, raised: state.raised },
    marker: { ...countsOf(stateToRecord(pull)), continued: round, continuing: true },
    checkpoint: found.checkpoint,
  };
};

/** Other agents work in a draft, pushing as they go. */
export const agentDraft: Rule = ({ pr, authorship }) =>
  pr.draft && authorship?.kind === 'agent' ? wait('it is a draft', 'whoever marks it ready') : undefined;

export const draft: Rule = ({ pr, getsRounds }) => {
  if (!pr.draft) return undefined;
  return getsRounds
    ? stop('it is a draft with no checkpoint to continue from')
    : skip('it is a draft', ON.author);
};

export const partialTitle: Rule = (pull) => {
  const { pr, state, config } = pull;
  if (!saysPartial(pr)) return undefined;
  const problem = 'it is still titled or described as partial work';
  if (!pull.getsRounds) return skip(problem, ON.author);
  const aRoundMovedIt =
    state.sha !== undefined && state.sha !== pr.head && !state.rebasing && !state.reviewing;
  if (!config.continuation.retitle || pr.draft || !aRoundMovedIt) return stop(problem);
  return retitle(pull, problem);
};

function retitle(pull: Pull, problem: string): Ruling {
  const { headMessage, body: oldBody, repository } = pull.pr;
  const [subject = '', ...rest] = unixLines(headMessage).split('\n');
  const title = disarm(oneLine(subject));
  const description = rest.join('\n').trim();
  // Defusing breaks the message's own keywords, so they are written afresh with those of the old description.
  const closings = closingsIn([oldBody, headMessage], repository);
  const lines = new Set(closings.map(({ line }) => line));
  const prose = rest.filter((line) => !lines.has(line.trim())).join('\n');
  const body = withClosings(defuse(prose), closings);

  const isUsable = title !== '' && description !== '' && !saysPartial({ title, body: description });
  const fits = Array.from(title).length <= MAX_TITLE && Array.from(body).length <= MAX_BODY;
  if (!isUsable || !fits || readCheckpoint(headMessage)) {
    return stop(`${problem}, and its head commit's message cannot take that place`);
  }
  const reason = "the work is finished, so it takes its head commit's message";
  return approved(pull) ?? green(pull) ?? { step: 'retitle', reason, title, body };
}
