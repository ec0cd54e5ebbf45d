/** A backlog, and what its runs leave behind. */
import type { Issue, IssueOptions, PullRequest, Repository, Run } from '@agent-board/simulator';
import type { AgentResult } from '../../../src/formats/result.js';
import { writeDeliveryNote } from '../../../src/formats/run.js';
import { recordOf } from '../../../src/runs/delivery/cost.js';
import { reportOf } from '../../../src/runs/delivery/rules/wording.js';
import { FOOTER } from '../../cast.js';
import type { OrganizationOptions } from '../../organization.js';
import { Scene } from '../../scene.js';

export const WRITER = 'alice';
/** Can label and edit issues, and cannot push. */
export const STRANGER = 'mallory';
export const HOLD = 'needs-human';

export function withBacklog(backlog: object = {}, keys: object = {}, options?: OrganizationOptions): Scene {
  const scene = new Scene({ backlog, runsPerPass: 10, ...keys }, options);
  scene.app.collaborator(STRANGER, 'triage');
  return scene;
}

/** An issue that a writer labels a minute after it is opened. */
export function admitted(
  scene: Scene,
  options: IssueOptions = {},
  repository: Repository = scene.app,
): Issue {
  const issue = repository.issue({ author: WRITER, ...options });
  scene.later();
  issue.label('agent', WRITER);
  scene.later();
  return issue;
}

export async function started(scene: Scene, options?: IssueOptions): Promise<Issue> {
  const issue = admitted(scene, options);
  await scene.poll();
  scene.later();
  return issue;
}

/** The issues that were given a run, in order. */
export function implemented({ dispatches }: Scene): string[] {
  return dispatches.map(({ inputs }) => `${inputs.repo}#${inputs.item}`);
}

export function runOf({ dispatches }: Scene, issue: Issue): Run {
  return dispatches.findLast(({ inputs }) => `${inputs.repo}#${inputs.item}` === issue.reference)!.run;
}

/** The note that deliver would leave. */
export function runNote(
  run: Run,
  given: Partial<AgentResult> = {},
  answer = 'All done.',
  sentence = 'The agent changed nothing.',
): string {
  const result: AgentResult = {
    outcome: 'done',
    reason: 'Done.',
    cost: { usd: 1, partial: false },
    ...given,
  };
  const assignment = { kind: 'implement' as const, item: { repository: '', number: 0 }, run };
  const text = reportOf(assignment, { result, answer }, sentence);
  return writeDeliveryNote({ ...recordOf(run.id, result), text, refused: false }, FOOTER);
}

/** Its run ends with that note. */
export function ends(
  scene: Scene,
  issue: Issue,
  given?: Partial<AgentResult>,
  answer?: string,
  sentence?: string,
): void {
  const run = runOf(scene.later(), issue);
  issue.comment(scene.bot, runNote(run, given, answer, sentence));
  run.finish('success');
  scene.later();
}

export function opens(scene: Scene, issue: Issue): PullRequest {
  const pr = scene.later().open(
    {
      body: `Closes #${issue.number}\n\n${FOOTER}`,
      fork: false,
      branch: `dispatch/${runOf(scene, issue).id}`,
    },
    issue.repository,
  );
  ends(scene, issue, {}, 'All done.', `Opened ${pr.url}.`);
  return pr;
}

/** The task that compose gives the issue's newest run. */
export async function taskOf(
  scene: Scene,
  issue: Issue,
  options: Parameters<Scene['compose']>[2] = {},
): Promise<string> {
  return (await scene.compose('implement', issue, { run: { id: runOf(scene, issue).id }, ...options })).task;
}
