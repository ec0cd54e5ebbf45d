import { Check, split } from '../world/check.js';
import { iso } from '../world/clock.js';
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
    details_url: check.url,
    ...split(check.outcome),
    started_at: iso(check.startedAt),
    completed_at: iso(check.completedAt),
    output: {
      title: details.title ?? null,
      summary: details.summary ?? null,
      annotations_count: check.annotations.length,
    },
    check_suite: { id: suite.id },
    app: { id: suite.app.appId, slug: suite.app.slug },
  };
}

function namedCheck(call: RestCall): Check {
  call.repository('checks');
  return call.entity(Check, 'check_run_id');
}

export const checkRoutes: Routes = {
  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}': (call) => checkJson(namedCheck(call)),

  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations': (call) =>
    call.page(namedCheck(call).annotations).map(({ path, line, level, title, message }) => ({
      path,
      start_line: line,
      end_line: line,
      annotation_level: level,
      title,
      message,
      raw_details: '',
    })),

  'GET /repos/{owner}/{repo}/commits/{ref}/statuses': (call) => {
    const { statuses } = namedCommit(call, call.repository('statuses'));
    return call
      .page([...statuses.values()].reverse())
      .map(({ id, context, state }) => ({ id, context, state }));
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
