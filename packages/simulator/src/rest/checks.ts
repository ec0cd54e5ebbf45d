import { json, type Reply } from '../http/exchange.js';
import { Check, split, Suite } from '../world/check.js';
import { iso } from '../world/clock.js';
import { Refusal } from '../world/refusal.js';
import { namedCommit } from './branches.js';
import type { RestCall, Routes } from './call.js';

function checkJson(check: Check): object {
  const { suite, details } = check;
  return {
    id: check.id,
    node_id: check.nodeId,
    name: check.name,
    head_sha: suite.commit.sha,
    html_url: check.url,
    details_url: check.detailsUrl,
    ...split(check.outcome),
    started_at: iso(check.startedAt),
    completed_at: iso(check.completedAt),
    output: {
      title: details.title ?? null,
      summary: details.summary ?? null,
      text: details.text ?? null,
      annotations_count: check.annotations.length,
    },
    check_suite: { id: suite.id },
    app: { id: suite.app.appId, slug: suite.app.slug },
  };
}

function suiteJson({ id, nodeId, commit, app, outcome, createdAt, latest }: Suite): object {
  return {
    id,
    node_id: nodeId,
    head_sha: commit.sha,
    ...split(outcome),
    app: { id: app.appId, slug: app.slug },
    created_at: iso(createdAt),
    latest_check_runs_count: latest.length,
  };
}

/** The suite is queued again, and its checks stay as they are until its App reports. */
function rerequest(suite: Suite, call: RestCall): Reply {
  call.repository('checks', 'write');
  if (!call.token.isInstallation) throw new Refusal(403, 'You must authenticate via a GitHub App.');
  if (suite.app !== call.account) throw new Refusal(403, 'This check belongs to another GitHub App.');
  if (suite.run) throw new Refusal(422, 'This check run is not rerequestable');
  suite.rerequested = true;
  return json(201, {});
}

function namedCheck(call: RestCall): Check {
  call.repository('checks');
  return call.entity(Check, 'check_run_id');
}

export const checkRoutes: Routes = {
  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}': (call) => checkJson(namedCheck(call)),

  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations': (call) =>
    call
      .page(namedCheck(call).annotations)
      .map(({ path, line, endLine, level, title, message, rawDetails }) => ({
        path,
        start_line: line,
        end_line: endLine,
        annotation_level: level,
        title,
        message,
        raw_details: rawDetails,
      })),

  'POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest': (call) =>
    rerequest(namedCheck(call).suite, call),

  'POST /repos/{owner}/{repo}/check-suites/{check_suite_id}/rerequest': (call) =>
    rerequest(call.entity(Suite, 'check_suite_id'), call),

  'GET /repos/{owner}/{repo}/commits/{ref}/check-suites': (call) => {
    call.lacksModelFor('check_name');
    const { suites } = namedCommit(call, call.repository('checks'));
    const matching = suites.filter(({ app }) => call.passes('app_id', app.appId ?? ''));
    return { total_count: matching.length, check_suites: call.page(matching).map(suiteJson) };
  },

  'GET /repos/{owner}/{repo}/commits/{ref}/check-runs': (call) => {
    const { suites } = namedCommit(call, call.repository('checks'));
    const checks = suites
      .filter(({ app }) => call.passes('app_id', app.appId ?? ''))
      .flatMap((suite) => (call.param('filter') === 'all' ? suite.checks : suite.latest))
      .filter(({ name, status }) => call.passes('check_name', name) && call.passes('status', status))
      .reverse();
    return { total_count: checks.length, check_runs: call.page(checks).map(checkJson) };
  },
};
