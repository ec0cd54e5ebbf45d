/** A dispatched run's agent: its checkout of a repository with real commits, and what it hands over. */
import { writeFileSync } from 'node:fs';
import type { Item, PullRequest, PullRequestOptions } from '@agent-board/simulator';
import { Clone } from '../../../../simulator/test/clone.js';
import { writeMarker, type Marker } from '../../../src/formats/marker.js';
import { BUNDLE_REF, writeResult, type AgentResult } from '../../../src/formats/result.js';
import { BOT, FOOTER } from '../../cast.js';
import { RUN, Scene } from '../../scene.js';

export const PAUSED = {
  outcome: 'paused',
  reason: 'The budget is spent.',
  checkpoint: { reason: 'budget', done: 'the lexer', left: 'error paths', next: 'cover bad input' },
} as const;

/** acme/app has real commits, so close the simulator afterwards. */
export function withGit(): Scene {
  const scene = new Scene({}, { app: { git: true } });
  scene.app.file('.github/workflows/ci.yml', 'on: push\n');
  return scene;
}

export function withBounds(
  scene: Scene,
  { top = '', push = '', tables = '', branches = 'dispatch/**' } = {},
): void {
  const outputs = `push_to_pull_request_branch = { branches = ["${branches}"]${push && `, ${push}`} }`;
  scene.files['fix.toml'] = `repos = ["acme/app"]\n${top}\n[outputs]\n${outputs}\n${tables}`;
  scene.paths.fixBounds = ['fix.toml'];
}

/** The bot's pull request, with this run's round out on it. */
export function inRound(scene: Scene, options: PullRequestOptions = {}): PullRequest {
  const pr = scene.app.pullRequest({ author: BOT, branch: 'dispatch/work', ...options });
  markRound(scene, pr, { run: RUN });
  return pr;
}

export function markRound(scene: Scene, pr: PullRequest, marker: Partial<Marker>): void {
  pr.comment(
    BOT,
    writeMarker({ rounds: 1, sha: pr.sha, at: scene.sim.clock.now(), ...marker }, 'A round.', FOOTER),
  );
}

/** The agent's checkout: of a pull request's head, or else of the default branch. */
export async function checkout(scene: Scene, pr?: PullRequest): Promise<Clone> {
  scene.head = (pr?.head ?? scene.app.tip).sha;
  const clone = await Clone.of(scene.sim, scene.app, { token: scene.sim.token('reader') });
  if (pr) await clone.git('fetch', 'origin', `pull/${pr.number}/head`);
  await clone.git('checkout', '--quiet', scene.head);
  return clone;
}

/** Fills result-dir as the goal runner does. */
export async function handOver(
  scene: Scene,
  clone: Clone | undefined,
  result: Partial<AgentResult> = {},
  answer = 'All done.',
): Promise<void> {
  const headCommit = await clone?.git('rev-parse', 'HEAD');
  if (clone && (await clone.git('rev-list', `${scene.head}..HEAD`))) {
    await clone.git('update-ref', BUNDLE_REF, 'HEAD');
    await clone.git('bundle', 'create', scene.path('changes.bundle'), BUNDLE_REF, `^${scene.head}`);
  }
  const usual = { outcome: 'done', reason: 'Done.', cost: { usd: 1.25, partial: false } } as const;
  const startCommit = clone && scene.head;
  writeFileSync(scene.path('result.json'), writeResult({ ...usual, startCommit, headCommit, ...result }));
  writeFileSync(scene.path('result.md'), answer);
}

/** The agent makes one commit and stops. Gives that commit. */
export async function work(
  scene: Scene,
  pr: PullRequest | undefined,
  files: Parameters<Clone['commit']>[0] = { 'fix.txt': 'fixed\n' },
  result?: Partial<AgentResult>,
): Promise<string> {
  const clone = await checkout(scene, pr);
  const commit = await clone.commit(files);
  await handOver(scene, clone, result);
  return commit;
}

/** Hands the checkout over, and gives what a preview of its delivery says. */
export async function verdict(scene: Scene, pr: PullRequest, clone: Clone): Promise<string> {
  await handOver(scene, clone);
  return (await scene.deliver('fix', pr, { apply: false })).reason;
}

export const COMMENT = 'issues/create-comment';

export function lastComment({ comments }: Item): string {
  return comments.at(-1)?.body ?? '';
}
