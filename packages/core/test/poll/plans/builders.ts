/** An issue on its way from `/bot plan` to its sub-issues. */
import type { Issue } from '@agent-board/simulator';
import type { AgentResult } from '../../../src/formats/result.js';
import type { OrganizationOptions } from '../../organization.js';
import { handOver } from '../../runs/delivery/builders.js';
import type { Scene } from '../../scene.js';
import { runOf, withBacklog, WRITER } from '../backlog/builders.js';

/** Out of order, as an agent may give them. */
export const STEPS = [
  { id: 'api', title: 'Serve it', body: 'Add GET /export.\n\nDepends on #99', after: ['store'] },
  { id: 'store', title: 'Store it', body: 'Add the table.' },
];

export function answerWith(steps: unknown): string {
  return `Two steps will do.\n\n\`\`\`agent-board-steps\n${JSON.stringify({ steps })}\n\`\`\``;
}

export function withPlans(options?: OrganizationOptions, keys: object = {}): Scene {
  return withBacklog({}, { commands: true, ...keys }, options);
}

export async function say(scene: Scene, issue: Issue, text: string, by = WRITER) {
  scene.later();
  issue.comment(by, text);
  return scene.later().poll();
}

/** The issue's newest run ends, through deliver. Gives its note. */
export async function answers(scene: Scene, issue: Issue, answer: string, result?: Partial<AgentResult>) {
  const run = runOf(scene.later(), issue);
  await handOver(scene, undefined, result, answer);
  await scene.deliver('plan', issue, { run: { id: run.id } });
  run.finish('success');
  scene.later();
  return issue.comments.at(-1)!;
}

export async function planned(scene: Scene, steps: unknown = STEPS): Promise<Issue> {
  const issue = scene.app.issue({ author: WRITER, title: 'Export' });
  await say(scene, issue, '/bot plan');
  await answers(scene, issue, answerWith(steps));
  return issue;
}

/** Each sub-issue's title, and those of its blockers. */
export function stepsOf({ subIssues }: Issue): string[] {
  return subIssues.map(({ title, blockers }) => [title, ...blockers.map((one) => one.title)].join(' after '));
}

export const MADE = ['Store it', 'Serve it after Store it'];

export function kindsRun({ dispatches }: Scene): string[] {
  return dispatches.map(({ inputs }) => `${inputs.kind} #${inputs.item}`);
}
