/** The caller templates, filled in. */
import { workflowPath } from '@agent-board/core/model/run';
import { parseDocument } from 'yaml';
import { runsAgents, type Answers } from './answers.js';
import { TEMPLATES } from './generated/templates.js';

type Template = keyof typeof TEMPLATES;

export function fileOf(template: Template): string {
  return `agent-board-${template}.yml`;
}

/** By path. */
export function workflowsFor(answers: Answers): Record<string, string> {
  const { ci, environment, setup, gates, byRepository, supervisor, probe, wake } = answers;
  const forRun = { setup, gates, 'by-repository': byRepository && JSON.stringify(byRepository, null, 2) };
  const ours: Template[] = runsAgents(answers) && !wake ? ['relay', 'run'] : ['relay'];
  const wakers = [...ci.map(asLiteralPattern), ...ours.map((template) => `agent-board ${template}`)];
  const inputs: Partial<Record<Template, Inputs>> = wake
    ? { wake: { repository: wake, environment }, relay: {} }
    : {
        poll: { environment },
        relay: {},
        ...(runsAgents(answers) && { run: { ...forRun, environment } }),
        ...(supervisor && { supervisor: { environment } }),
        ...(probe && { probe: { command: probe } }),
      };
  return Object.fromEntries(
    (Object.entries(inputs) as [Template, Inputs][]).map(([template, given]) => [
      workflowPath(fileOf(template)),
      filled(template, wakers, given),
    ]),
  );
}

type Inputs = Record<string, string | undefined>;

/** A template's one job is named as the template is. */
function filled(template: Template, wakers: string[], inputs: Inputs): string {
  const document = parseDocument(TEMPLATES[template]);
  const set = (path: string[], value: unknown): void =>
    document.setIn(path, document.createNode(value, { flow: true }));
  if (document.hasIn(['on', 'workflow_run'])) set(['on', 'workflow_run', 'workflows'], wakers);
  for (const [name, value] of Object.entries(inputs)) {
    if (value) set(['jobs', template, 'with', name], value);
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: true });
}

/** GitHub reads these names as patterns, and one such as "C++" would make the whole workflow invalid. */
function asLiteralPattern(name: string): string {
  return name.replace(/[\\*?+[\]]|^!/g, '\\$&');
}
