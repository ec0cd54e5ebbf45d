import type { Account } from './account.js';
import type { When } from './clock.js';
import { Resident } from './entity.js';
import { Refusal } from './refusal.js';
import type { Repository } from './repository.js';
import type { Run } from './run.js';

export type Inputs = Record<string, string>;

export interface InputRule {
  required?: boolean;
  default?: string;
  options?: string[];
}

export interface WorkflowOptions extends When {
  name?: string;
  inputs?: string[] | Record<string, InputRule>;
  /** Its `run-name`. */
  runName?: (inputs: Inputs) => string;
  state?: 'active' | 'disabled_manually' | 'disabled_inactivity';
  /** False where it has no `workflow_dispatch` trigger. */
  dispatchable?: boolean;
}

export interface Dispatch {
  /** The workflow's file. */
  workflow: string;
  ref: string;
  /** As they were sent. */
  inputs: Inputs;
  by: string;
  at: number;
  run: Run;
}

const MAX_INPUT_CHARACTERS = 65_535;

export class Workflow extends Resident {
  readonly runs: Run[] = [];
  options: WorkflowOptions = {};

  constructor(
    repository: Repository,
    readonly file: string,
    readonly createdAt: number,
  ) {
    super(repository, 'Workflow');
  }

  get name(): string {
    return this.options.name ?? this.file.replace(/\.ya?ml$/, '');
  }

  /** One of GitHub's own, whose `file` is its whole path. */
  get isDynamic(): boolean {
    return this.file.startsWith('dynamic/');
  }

  get path(): string {
    return this.isDynamic ? this.file : `.github/workflows/${this.file}`;
  }

  get url(): string {
    return `${this.repository.url}/actions/workflows/${this.file.replace(/^dynamic\//, '')}`;
  }

  get state(): NonNullable<WorkflowOptions['state']> {
    return this.options.state ?? 'active';
  }

  dispatch(by: Account, ref: string, inputs: Inputs): Run {
    const branch = ref.replace(/^refs\/heads\//, '');
    const problem = this.dispatchProblem(branch) ?? this.inputProblem(inputs);
    if (problem) throw new Refusal(422, problem);
    const defaults = this.inputRules().map(([name, rule]) => [name, rule.default ?? ''] as const);
    const run = this.repository.run({
      workflow: this.file,
      event: 'workflow_dispatch',
      outcome: 'queued',
      title: this.options.runName?.({ ...Object.fromEntries(defaults), ...inputs }),
      branch,
      by,
    });
    this.repository.dispatches.push({
      workflow: this.file,
      ref,
      inputs,
      by: by.login,
      at: run.createdAt,
      run,
    });
    return run;
  }

  private dispatchProblem(branch: string): string | undefined {
    if (this.state !== 'active') return "Cannot trigger a 'workflow_dispatch' on a disabled workflow";
    if (this.options.dispatchable === false) return "Workflow does not have 'workflow_dispatch' trigger";
    return this.repository.branches.has(branch) ? undefined : `No ref found for: ${branch}`;
  }

  private inputProblem(inputs: Inputs): string | undefined {
    const rules = new Map(this.inputRules());
    const unexpected = Object.keys(inputs).filter((name) => !rules.has(name));
    if (unexpected.length > 0) return `Unexpected inputs provided: ${JSON.stringify(unexpected)}`;
    if (JSON.stringify(inputs).length > MAX_INPUT_CHARACTERS) return 'inputs are too large.';
    for (const [name, rule] of rules) {
      const value = inputs[name] ?? rule.default;
      if (rule.required && !value) return `Required input '${name}' not provided`;
      if (value && rule.options?.includes(value) === false) {
        return `Provided value '${value}' for input '${name}' not in the list of allowed values`;
      }
    }
    return undefined;
  }

  private inputRules(): [string, InputRule][] {
    const { inputs = [] } = this.options;
    return Array.isArray(inputs) ? inputs.map((name) => [name, {}]) : Object.entries(inputs);
  }
}
