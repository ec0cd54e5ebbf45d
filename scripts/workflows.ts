import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const WORKFLOWS = '.github/workflows';
export const TEMPLATES = '.github/workflow-templates';

type Values = Record<string, string | number | boolean>;
export type Permissions = Record<string, string>;

export interface Step {
  id?: string;
  if?: string;
  uses?: string;
  run?: string;
  with?: Values;
  env?: Values;
}

export interface Job extends Pick<Step, 'if' | 'uses' | 'with'> {
  permissions?: Permissions;
  environment?: string;
  concurrency?: string;
  'timeout-minutes'?: number | string;
  secrets?: Values | 'inherit';
  outputs?: Values;
  steps?: Step[];
}

export interface Parameter {
  description: string;
  required?: boolean;
  default?: string | number | boolean;
}

export interface Workflow {
  name: string;
  'run-name'?: string;
  on: Record<string, unknown> & {
    workflow_dispatch?: { inputs?: Record<string, { required?: boolean; options?: string[] }> } | null;
    workflow_call?: Partial<Record<'inputs' | 'secrets' | 'outputs', Record<string, Parameter>>>;
  };
  permissions?: Permissions;
  jobs: Record<string, Job>;
}

export interface WorkflowFile {
  path: string;
  /** `poll`, for poll.yml and for agent-board-poll.yml. */
  name: string;
  text: string;
  workflow: Workflow;
}

export function readWorkflows(folder: string): WorkflowFile[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.yml'));
  return files.sort().map((file) => {
    const path = `${folder}/${file}`;
    const text = readFileSync(path, 'utf8');
    return { path, name: file.replace(/^agent-board-|\.yml$/g, ''), text, workflow: parse(text) as Workflow };
  });
}

export function reusableWorkflows(): WorkflowFile[] {
  return readWorkflows(WORKFLOWS).filter(({ workflow }) => workflow.on.workflow_call);
}
