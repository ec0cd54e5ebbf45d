/** Waits that only a person may be able to end. */
import { readMarker } from '../../formats/marker.js';
import { holdEvents } from '../../model/hold.js';
import { theOperator } from '../../model/operators.js';
import { DAY } from '../../model/time.js';
import { headArrivedAt } from '../arrival.js';
import { ON, stop, wait, type Pause, type Stop } from '../plan.js';
import type { Pull } from '../pull.js';
import { holdLabelOn } from '../stop-signs.js';

/**
 * The wait, until nothing has happened to the pull request for a day, and then a stop with the same reason. One that
 * gets no stops waits for the operator from then on.
 */
export function stopAfterADay(pause: Pause, pull: Pull): Pause | Stop {
  if (!hasStoodADay(pull)) return pause;
  return forAPerson(`${pause.reason}, and a day has not changed that`, pull, theOperator(pull.config));
}

/** For a wait that a review ends. A stop would outlast that review, so after a day there is a comment and no label. */
export function tellAfterADay(pause: Pause, pull: Pull): Pause {
  const told = `${pull.pr.head} review`;
  return pull.getsRounds && hasStoodADay(pull) && !wasTold(told, pull) ? { ...pause, note: { told } } : pause;
}

export function wasTold(told: string, { pr, config }: Pull): boolean {
  return pr.comments.some((comment) => readMarker(comment, config.bot)?.told === told);
}

function hasStoodADay({ pr, verdict, config, now }: Pull): boolean {
  const lastSign = pr.labelEvents.findLast(({ label }) =>
    holdLabelOn({ labels: [label] }, config.holdLabels),
  );
  const changes = [
    pr.createdAt,
    headArrivedAt(pr, now),
    pr.baseChangedAt ?? 0,
    holdEvents(pr).at(-1)?.at ?? 0,
    lastSign?.at ?? 0,
    verdict.state === 'approved' ? verdict.review.submittedAt : 0,
  ];
  return now - Math.max(...changes) > DAY;
}

/** What only a person can end is a stop at once. One that gets no stops waits for a person. */
export function forAPerson(reason: string, { getsRounds }: Pull, on: string = ON.person): Pause | Stop {
  return getsRounds ? stop(reason) : wait(reason, on);
}
