import { json } from '../http/exchange.js';
import { iso } from '../world/clock.js';
import type { Status, StatusState } from '../world/commit.js';
import { userJson } from './accounts.js';
import { namedCommit } from './branches.js';
import type { Routes } from './call.js';

interface NewStatus {
  state: StatusState;
  context?: string;
  description?: string;
  target_url?: string;
}

function statusJson({ id, context, state, description, url, creator, createdAt }: Status): object {
  const at = iso(createdAt);
  return {
    id,
    context,
    state,
    description,
    target_url: url,
    creator: userJson(creator),
    created_at: at,
    updated_at: at,
  };
}

export const statusRoutes: Routes = {
  'GET /repos/{owner}/{repo}/commits/{ref}/statuses': (call) => {
    const { statuses } = namedCommit(call, call.repository('statuses'));
    return call.page([...statuses.values()].reverse()).map(statusJson);
  },

  'POST /repos/{owner}/{repo}/statuses/{sha}': (call) => {
    const commit = namedCommit(call, call.repository('statuses', 'write'), call.text('sha'));
    const { state, context = 'default', description, target_url: url } = call.body as NewStatus;
    return json(201, statusJson(commit.status(context, state, { by: call.account, description, url })));
  },
};
