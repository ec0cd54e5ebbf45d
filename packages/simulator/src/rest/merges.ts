import { json, type Reply } from '../http/exchange.js';
import { AsyncMerges, type AsyncMerge, type AsyncMergeRequest } from '../world/async-merges.js';
import { merge, requirePush, type MergeRequest } from '../world/merging.js';
import type { PullRequest } from '../world/pull-request.js';
import { found } from '../world/refusal.js';
import type { MergeMethod } from '../world/rules.js';
import type { RestCall, Routes } from './call.js';

interface MergeBody {
  sha?: string;
  merge_method?: MergeMethod;
  commit_title?: string;
  commit_message?: string;
  merge_action?: AsyncMergeRequest['action'];
  bypass_rules?: boolean;
}

function requestIn({ body }: RestCall): MergeRequest {
  const { sha, merge_method: method, commit_title: title, commit_message: message } = body as MergeBody;
  return { sha, method, title, message };
}

function pendingJson({ uuid, request, expectedSha }: AsyncMerge, message: string): object {
  const details = {
    message,
    uuid,
    merge_method: request.method ?? 'default',
    merge_action: request.action,
    expected_head_sha: expectedSha,
    bypass_rules: request.bypass,
  };
  return { status: 'pending', details };
}

function mergedJson({ mergeRecord }: PullRequest, message: string): object {
  return { status: 'merged', details: { message, sha: mergeRecord?.commit.sha } };
}

function resultJson(status: 'enqueued' | 'failed', message: string | undefined): object {
  return { status, details: { message } };
}

/** Only the pull request's state is looked at now. The rules are checked when the merge runs. */
function startMerge(call: RestCall): Reply {
  const pullRequest = call.pullRequest();
  requirePush(pullRequest, call.token);
  if (pullRequest.merged) return json(200, mergedJson(pullRequest, 'Pull request is already merged.'));
  if (pullRequest.queued)
    return json(200, resultJson('enqueued', 'Pull request is already in the merge queue.'));
  if (pullRequest.state !== 'open') return json(400, resultJson('failed', 'Pull request is closed.'));
  if (pullRequest.draft) return json(400, resultJson('failed', 'Pull request is still a draft.'));
  const merges = call.world.part(AsyncMerges);
  const pending = merges.of(pullRequest).find(({ status }) => status === 'pending');
  if (pending)
    return json(409, pendingJson(pending, 'A merge request already exists for this pull request.'));
  const { merge_action: action = 'default', bypass_rules: bypass = false } = call.body as MergeBody;
  const started = merges.start(pullRequest, call.token, { ...requestIn(call), action, bypass });
  return json(202, pendingJson(started, 'Merge request enqueued.'));
}

export const mergeRoutes: Routes = {
  'PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge': (call) => {
    const pullRequest = call.pullRequest();
    merge(pullRequest, call.token, requestIn(call));
    return {
      sha: pullRequest.mergeRecord?.commit.sha,
      merged: true,
      message: 'Pull Request successfully merged',
    };
  },

  'PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge-async': startMerge,

  'GET /repos/{owner}/{repo}/pulls/{pull_number}/merge-async/{uuid}': (call) => {
    const merges = call.world.part(AsyncMerges).of(call.pullRequest());
    const named = found(merges.find(({ uuid }) => uuid === call.text('uuid')));
    if (named.status === 'pending') return pendingJson(named, 'Merge request is in progress.');
    if (named.status === 'merged') return mergedJson(named.pullRequest, 'Pull request was merged.');
    return resultJson(named.status, named.problem ?? 'Pull request is in the merge queue.');
  },
};
