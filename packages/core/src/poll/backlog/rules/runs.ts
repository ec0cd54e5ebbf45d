/** The rules for an issue that has had its run: wait for it, cancel it, give it back, stop, or close the issue. */
import { earliestClaim, MAX_REFUSALS, RUN_TIMEOUT } from '../../../formats/trail.js';
import { holdEvents } from '../../../model/hold.js';
import { duration } from '../../../model/time.js';
import { need, ON, skip, stop, wait } from '../../../pulls/plan.js';
import { MAX_DECLINED, MAX_WALLS } from '../../../pulls/rules/rounds.js';
import { cut, plural } from '../../../text/line.js';
import { setbacksOf, wasReopened, type Candidate, type IssueRule, type IssueRuling } from './candidate.js';
import { START_TIMEOUT, type Ending } from './ending.js';
import { nameFor } from './names.js';

const MAX_SUMMARY = 300;

/** Only a fresh read can show this, as the listing holds open issues with the label. */
export const withdrawn: IssueRule = ({ issue, vetted, ending, endingNeeds, trail }) => {
  const standing = vetted?.standing;
  const why = issue.state === 'open' ? standing?.is === 'withdrawn' && standing.reason : 'it is closed';
  if (!why) return undefined;
  if (endingNeeds) return endingNeeds;
  const run = ending?.is === 'running' && !trail.state.cancelled && ending.run;
  return run ? { step: 'cancel', reason: `${why}, and its run is in flight`, run } : skip(why, ON.nobody);
};

/** Past this rule, the ending is known. */
export const hasPullRequest: IssueRule = ({ issue, ending, endingNeeds }) => {
  const pr =
    issue.closers.find(({ state }) => state === 'open') ?? (ending?.is === 'open' ? ending.pr : undefined);
  return pr ? wait(`${nameFor(pr, issue)} is open and closes it`, 'that pull request') : endingNeeds;
};

export const claimed: IssueRule = ({ trail, now }) => {
  const claim = earliestClaim(trail, trail.from)?.comment;
  if (!claim) return undefined;
  return now - claim.createdAt < START_TIMEOUT
    ? wait('another pass has claimed its next step', ON.otherPass)
    : stop(`a pass claimed its next step and never took it: ${claim.url}`);
};

export const implementing: IssueRule = ({ ending, now }) => {
  if (ending?.is !== 'running') return undefined;
  const where = ending.run ? `: ${ending.run.url}` : ', and GitHub does not list it yet';
  return now - ending.at > RUN_TIMEOUT
    ? stop(`its run is still unfinished after ${duration(RUN_TIMEOUT)}${where}`)
    : wait(`its run is under way${where}`, ON.agent);
};

/** A rule for some endings. It passes over one that a person has already answered. */
export function after<Kind extends Ending['is']>(
  kinds: readonly Kind[],
  rule: (ending: Ending & { is: Kind }, candidate: Candidate) => IssueRuling,
): IssueRule {
  const applies = (ending: Ending): ending is Ending & { is: Kind } =>
    kinds.some((kind) => kind === ending.is);
  return (candidate) => {
    const { ending, vetted } = candidate;
    if (!ending || !applies(ending)) return undefined;
    if (!vetted) return need('vetted');
    return isAdmittedAgain(ending, candidate) || wasReset(ending, candidate)
      ? undefined
      : rule(ending, candidate);
  };
}

/** An admission that was given while a pull request was open was answered by that pull request. */
function isAdmittedAgain(ending: Ending, { vetted, trail }: Candidate): boolean {
  const { key, at = Infinity } = vetted?.standing.admission ?? {};
  return key !== trail.state.admission?.key && (!('pr' in ending) || at >= ending.at);
}

/** A person who lifts a hold once the run is over has seen how it ended, whoever put the hold on. */
function wasReset(ending: Ending, { vetted, trail }: Candidate): boolean {
  const lift = vetted && holdEvents(vetted.lineage[0]).at(-1);
  const startedAt = trail.markers.at(-1)?.comment.createdAt ?? 0;
  return ending.is !== 'merged' && lift?.change === 'removed' && lift.at >= ending.at && lift.at > startedAt;
}

export const reopened = after(['merged'], ({ pr, at }, candidate) =>
  wasReopened(candidate, at)
    ? wait(`it was reopened after ${nameFor(pr, candidate.issue)} merged`, ON.person)
    : undefined,
);

export const merged = after(['merged'], ({ pr }, { issue }) => ({
  step: 'close',
  reason: `${nameFor(pr, issue)} has merged`,
}));

export const pullRequestClosed = after(['closed'], ({ pr }, { issue }) =>
  stop(`its pull request ${nameFor(pr, issue)} was closed without a merge`),
);

export const givenBack = after(['wall', 'refused'], (ending, candidate) => {
  const setbacks = setbacksOf(candidate);
  const [counter, most, why] =
    ending.is === 'wall'
      ? (['walls', MAX_WALLS, 'its run met a quota wall'] as const)
      : ([
          'declined',
          MAX_DECLINED,
          `its run was refused before its model started (${ending.rule})`,
        ] as const);
  const count = (setbacks[counter] ?? 0) + 1;
  if (count > most) return stop(`${why}, as ${plural(most, 'run')} before it did: ${ending.run.url}`);
  const { admission } = candidate.trail.state;
  const marker = { rounds: 0, admission, run: ending.run.id, ...setbacks, [counter]: count };
  return { step: 'refund', reason: `${why}, so its admission is given back`, marker };
});

export const question = after(['question'], ({ note }) => ({
  ...stop(`the agent asks "${cut(note?.question ?? '', MAX_SUMMARY)}"`),
  words: note?.words,
  about: 'question',
}));

export const noPullRequest = after(['nothing'], ({ run, note }, { trail }) => {
  const how = run?.conclusion === 'success' ? '' : ` as ${run?.conclusion ?? 'unknown'}`;
  const wanted = trail.state.planning ? 'unedited plan' : 'pull request';
  const ended = run
    ? `its run ended${how} with no ${wanted} (${run.url})`
    : `its run ${trail.state.run ? 'is gone' : 'never began'}, and there is no ${wanted}`;
  const reason = note ? `${ended}: ${cut(note.summary, MAX_SUMMARY)}` : ended;
  return { ...stop(reason), words: note?.words, afterFailedRun: run?.conclusion === 'failure' || undefined };
});

export const dispatchRefused: IssueRule = (candidate) => {
  const { refusals = 0 } = setbacksOf(candidate);
  const kind = candidate.trail.state.unknown_kind;
  if (refusals > 0 && kind)
    return stop(
      `the dispatch workflow does not take the kind ${kind}: add it to the options of its input "kind"`,
    );
  return refusals >= MAX_REFUSALS ? stop(`GitHub refused to start its run ${MAX_REFUSALS} times`) : undefined;
};
