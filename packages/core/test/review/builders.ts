/** A fleet with `review`, and a scripted reviewer. */
import type { PullRequest, PullRequestOptions } from '@agent-board/simulator';
import type { AgentResult } from '../../src/formats/result.js';
import type { OrganizationOptions } from '../organization.js';
import { handOver } from '../runs/delivery/builders.js';
import { Scene } from '../scene.js';

export const BLOCKER = { id: '1', severity: 'blocker', path: 'sum.ts', line: 1, text: 'It subtracts.' };

export function withReview(keys: object = {}, options?: OrganizationOptions): Scene {
  return new Scene({ review: {}, ...keys }, options);
}

/** It lacks only an approval. */
export function green(scene: Scene, options: PullRequestOptions = {}): PullRequest {
  const files = { 'sum.ts': 'export const sum = (a, b) => a - b;\n' };
  return scene.open({ fork: false, branch: 'dispatch/work', files, ...options }).check('ci');
}

export function block(findings: object[] = [], resolved: string[] = []): string {
  return `\`\`\`agent-board-review\n${JSON.stringify({ findings, resolved })}\n\`\`\``;
}

export function kindsStarted({ dispatches }: Scene): string[] {
  return dispatches.map(({ inputs }) => inputs.kind);
}

/** Composes the newest dispatch, and has its agent answer. Gives the task, and the delivery that is still to run. */
export async function reviewerAnswers(
  scene: Scene,
  pr: PullRequest,
  answer: string,
  result?: Partial<AgentResult>,
) {
  const { run, inputs } = scene.later().dispatches.at(-1)!;
  const { task, head } = await scene.compose('review', pr, { task: inputs.task, run: { id: run.id } });
  await handOver(scene, undefined, result, answer);
  return {
    task,
    deliver: (options = {}) => scene.deliver('review', pr, { head, run: { id: run.id }, ...options }),
  };
}

/** The newest dispatch from start to end. Gives its task. */
export async function review(...given: Parameters<typeof reviewerAnswers>): Promise<string> {
  const { task, deliver } = await reviewerAnswers(...given);
  await deliver();
  given[0].finishRound();
  return task;
}

/** The round that is out pushes this, and its checks pass. */
export function mend(scene: Scene, pr: PullRequest, text = 'export const sum = (a, b) => a + b;\n'): void {
  pr.push({ files: { 'sum.ts': text } });
  pr.check('ci');
  scene.finishRound();
}
