/** Requests for the executor, the items that they are about, and what a refusal leaves behind. */
import { Project, type RunOptions } from '@agent-board/simulator';
import { expect } from 'vitest';
import { writeTriageReceipt } from '../../../src/formats/answer-blocks.js';
import { writeMarker } from '../../../src/formats/marker.js';
import { FOOTER } from '../../cast.js';
import { address, type OrganizationOptions } from '../../organization.js';
import { Scene } from '../../scene.js';

export const CAPS = {
  comment: 10,
  create_issue: 10,
  file_bug: 10,
  close: 10,
  remove_needs_human: 10,
  clear_needs_human: 10,
  replace_state: 10,
  status_update: 1,
};

type Json = Record<string, unknown>;

export interface Options extends OrganizationOptions {
  config?: Json;
  supervisor?: Json;
  agent?: Json;
  /** More settings files, by path. */
  files?: Record<string, object>;
  publicProject?: boolean;
}

/** The supervisor's agent may do everything. */
export function permissive({
  config,
  supervisor = {},
  agent,
  files = {},
  publicProject,
  ...options
}: Options = {}): Scene {
  const keys = { follow: ['acme/app', 'acme/ops'], epics: { repository: 'acme/ops' }, ...config };
  const scene = new Scene(keys, { rateLimits: false, ...options });
  if (publicProject) scene.project = new Project(scene.sim, 'acme', { public: true });
  scene.pools = { small: { tier: 2 }, large: { tier: 1 }, manual: { tier: 1, auto: false } };
  for (const [path, data] of Object.entries(files)) scene.files[path] = JSON.stringify(data);
  if ('usage.json' in files) scene.paths.usageConfig = 'usage.json';
  return scene
    .withAgent({
      requests: address(scene.requests),
      log: address(scene.log),
      state: address(scene.state),
      pool: 'large',
      tracker: 'acme/ops',
      project: scene.project.nodeId,
      kinds: ['triage', 'research', 'implement'],
      maxDispatchesPerPass: 5,
      maxDispatchesPerDay: 10,
      dailyCaps: CAPS,
      ...agent,
    })
    .supervise(supervisor);
}

export function request(action: string, fields: Json = {}): Json {
  return { type: 'supervisor_action', action, ...fields };
}

export function on(item: { repository: { fullName: string }; number: number }): Json {
  return { repository: item.repository.fullName, item: item.number };
}

export const dispatchOn = (issue: Parameters<typeof on>[0], fields: Json = {}) =>
  request('dispatch', { ...on(issue), kind: 'triage', pool: 'small', reason: 'no-plan', ...fields });
export const commentOn = (item: Parameters<typeof on>[0], body = 'What I found.') =>
  request('comment', { ...on(item), body });

let bugs = 0;
/** Each has a title of its own, as one that is open is not filed again. */
export const bug = (title = `Run ${(bugs += 1)} timed out`) =>
  request('file_bug', { title, body: 'Three did today.' });

/** The newest log entry, less its heading. */
export function lastEntry(scene: Scene): string[] {
  return scene.log.comments.at(-1)?.body.split('\n').slice(1) ?? [];
}

/** The last pass wrote one entry that gives this reason, and nothing else. */
export function expectRefusal(
  scene: Scene,
  report: { outcome: string; reason?: string },
  reason: string,
): void {
  expect(report).toMatchObject({ outcome: 'refused', reason: expect.stringContaining(reason) });
  expect(lastEntry(scene)).toEqual([`- refused the whole batch: ${report.reason}`]);
  expect(scene.sim.writes.map(({ path }) => path)).toEqual([
    `/repos/acme/ops/issues/${scene.log.number}/comments`,
  ]);
}

/** Behind a valid request, which must not be applied either. */
export async function expectRefused(scene: Scene, requests: unknown[], reason: string): Promise<void> {
  expectRefusal(scene, await scene.executeComment([bug(), ...requests]), reason);
}

export function runOn(
  scene: Scene,
  item: { reference: string },
  { kind = 'triage', ...options }: RunOptions & { kind?: string } = {},
) {
  return scene.agentRun(`${kind} ${item.reference} (small)`, { outcome: 'in_progress', ...options });
}

/** A locked issue that a triage run has found done, and the request that closes it. */
export function triaged(
  scene: Scene,
  {
    issue = scene.app.issue({ author: 'operator' }).lock(),
    text = `All there.\n${writeTriageReceipt('done')}`,
    by = scene.bot,
    run: options = {} as RunOptions & { kind?: string },
  } = {},
) {
  scene.later();
  const run = runOn(scene, issue, options);
  scene.later();
  const receipt = issue.comment(by, text);
  scene.later();
  run.finish();
  scene.later();
  return {
    issue,
    run,
    receipt,
    close: request('close', { ...on(issue), triage_run: run.url, triage_comment: receipt.id }),
  };
}

/** An approved, green and conflicting pull request that the poll has stopped. */
export function stopped(
  scene: Scene,
  { author = scene.bot, draft = false, checked = true, approved = true } = {},
) {
  const pr = scene.open({ author, draft });
  if (checked) pr.check('ci');
  if (approved) pr.approve('operator');
  pr.conflict();
  scene.later();
  pr.label('needs-human', scene.bot);
  const stop = pr.comment(
    scene.bot,
    writeMarker({ rounds: 2, stopped: true, sha: pr.sha }, 'Stopped.', FOOTER),
  );
  scene.later();
  return { pr, stop, remove: request('remove_needs_human', on(pr)) };
}

/** A held issue that the operator has released. */
export function released(scene: Scene, { by = 'operator', text = '/release' } = {}) {
  const issue = scene.app.issue({ labels: ['needs-human'] });
  scene.later();
  const comment = issue.comment(by, text);
  scene.later();
  return {
    issue,
    comment,
    clear: request('clear_needs_human', {
      ...on(issue),
      evidence: 'operator_comment',
      comment: comment.id,
    }),
  };
}
