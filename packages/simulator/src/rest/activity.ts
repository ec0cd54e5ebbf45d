import { NO_SHA, type Activity } from '../world/activity.js';
import { iso } from '../world/clock.js';
import { chronologically } from '../world/timeline.js';
import { userJson } from './accounts.js';
import type { Routes } from './call.js';

function activityJson({ id, type, branch, before, after, actor, createdAt }: Activity): object {
  return {
    id,
    node_id: `Push_${id}`,
    before: before?.sha ?? NO_SHA,
    after: after?.sha ?? NO_SHA,
    ref: `refs/heads/${branch}`,
    timestamp: iso(createdAt),
    activity_type: type,
    actor: userJson(actor),
  };
}

export const activityRoutes: Routes = {
  'GET /repos/{owner}/{repo}/activity': (call) => {
    call.lacksModelFor('before', 'time_period');
    const matching = call
      .repository('contents')
      .activity.filter(
        ({ branch, type, actor }) =>
          (call.passes('ref', branch) || call.passes('ref', `refs/heads/${branch}`)) &&
          call.passes('activity_type', type) &&
          call.passes('actor', actor.login),
      )
      .sort(chronologically);
    return call
      .pageAfter(call.param('direction') === 'asc' ? matching : matching.reverse())
      .map(activityJson);
  },
};
