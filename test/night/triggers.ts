/** What a workflow's file says about an event. Expressions go through GitHub's own evaluator. */
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';
import { CronExpressionParser } from 'cron-parser';
import type { Job, Workflow } from '../../scripts/workflows.js';
import type { WorkflowEvent } from './events.js';

/** Such as `github` and `inputs`. */
export type Contexts = Record<string, object>;

type Filters = Partial<Record<'types' | 'workflows' | 'branches', string[]>>;

const DEFAULT_TYPES: Record<string, string[] | undefined> = {
  pull_request: ['opened', 'synchronize', 'reopened'],
};

/** A filter's patterns are taken as plain names. */
export function listensTo({ on }: Workflow, event: WorkflowEvent): boolean {
  if (!(event.name in on)) return false;
  const {
    types = DEFAULT_TYPES[event.name],
    workflows,
    branches,
    ...others
  } = (on[event.name] ?? {}) as Filters;
  const [unknown] = Object.keys(others);
  if (unknown) throw new Error(`The filter "${unknown}" of ${event.name} is not modelled.`);
  const admits = (names: string[] | undefined, name = ''): boolean => names?.includes(name) ?? true;
  return (
    admits(types, event.payload.action) && admits(workflows, event.workflow) && admits(branches, event.branch)
  );
}

export function contextsOf({ name }: Workflow, event: Pick<WorkflowEvent, 'name' | 'payload'>): Contexts {
  return { github: { workflow: name, event_name: event.name, event: event.payload } };
}

export function starts(job: Job, contexts: Contexts): boolean {
  return truthy(evaluate(String(job.if ?? true), contexts));
}

/** A text with each `${{ }}` in it evaluated. */
export function filled(text: string, contexts: Contexts): string {
  return text.replace(/\$\{\{(.*?)\}\}/gs, (_all, expression: string) =>
    evaluate(expression, contexts).coerceString(),
  );
}

/** When its schedule next starts it, or `undefined` if it has none. */
export function nextTick({ on }: Workflow, now: number): number | undefined {
  const ticks = ((on.schedule ?? []) as { cron: string }[]).map(({ cron }) =>
    CronExpressionParser.parse(cron, { currentDate: now, tz: 'UTC' }).next().getTime(),
  );
  return ticks.length > 0 ? Math.min(...ticks) : undefined;
}

function evaluate(expression: string, contexts: Contexts): data.ExpressionData {
  const parsed = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), []).parse();
  const values = JSON.parse(JSON.stringify(contexts), data.reviver) as data.Dictionary;
  return new Evaluator(parsed, values).evaluate();
}
