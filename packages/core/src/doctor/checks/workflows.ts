/** Whether the workflows are enabled, GitHub would take our dispatches, and their runs could be found again. */
import { parseDocument } from 'yaml';
import * as z from 'zod';
import { readRunTitle } from '../../formats/run.js';
import { sameItem } from '../../model/item.js';
import { BACKLOG_KINDS } from '../../model/run.js';
import { everyConfig } from '../../settings/overrides.js';
import { listed } from '../../text/line.js';
import { fail, ok, untold, warn, type DoctorFacts, type Finding } from './finding.js';

export function checkWorkflows({
  config: { dispatchRepo },
  issues,
  page,
  workflows,
}: DoctorFacts): Finding[] {
  // The starter has the supervisor's settings even where it was not chosen. Then they name no issue but the page.
  const wantsSupervisor = issues.some(({ item }) => !page || !sameItem(item, page.item));
  return workflows.map(({ key, file, state }) => {
    if (!state.known) return untold(`whether ${file} is enabled: ${state.cause}`);
    if (state.value === 'active') return ok(`${file} is enabled.`);
    if (state.value === 'unpushed') return ok(`${file} is written, and runs once it is pushed.`);
    if (state.value === 'absent' && key === 'supervisorWorkflow') {
      if (!wantsSupervisor) return ok('The supervisor is off. "agent-board init --supervisor" adds it.');
      return warn(
        `${dispatchRepo} has no ${file}, so the supervisor does not run.`,
        `If you want it, run "agent-board init --supervisor", or correct "${key}".`,
      );
    }
    return state.value === 'disabled'
      ? fail(`${file} is disabled.`, `gh workflow enable ${file} --repo ${dispatchRepo}`)
      : fail(
          `"${key}" names ${file}, and ${dispatchRepo} has no such workflow.`,
          `Push it to the default branch, or correct "${key}".`,
        );
  });
}

const ALWAYS_SENT = ['kind', 'repo', 'item', 'task'];
const RUN_NAME =
  "run-name: ${{ inputs.kind }} ${{ inputs.repo }}#${{ inputs.item }}${{ inputs.pool && format(' ({0})', inputs.pool) || '' }}";

const input = z.object({
  required: z.boolean().optional(),
  default: z.unknown().optional(),
  options: z.array(z.coerce.string()).optional(),
});
type Inputs = Record<string, z.output<typeof input> | null>;

const trigger = z.object({ inputs: z.record(z.string(), input.nullable()).nullish() }).nullable();

const workflowSchema = z.object({
  'run-name': z.string().optional(),
  on: z.union([
    z.object({ workflow_dispatch: trigger.optional() }),
    z.union([z.string(), z.array(z.string())]).transform((events) => ({
      workflow_dispatch: [events].flat().includes('workflow_dispatch') ? null : undefined,
    })),
  ]),
});

export function checkDispatch(facts: DoctorFacts): Finding[] {
  const { config, dispatchFile } = facts;
  const { dispatchWorkflow: file, dispatchRepo } = config;
  if (file === undefined) {
    const agents = everyConfig(config).flatMap((one) => one.agents);
    const isByMention = agents.length > 0 && agents.every(({ mention }) => mention);
    if (isByMention)
      return [ok('Every agent gets its rounds by mention, so no dispatch workflow is needed.')];
    return [
      warn(
        'There is no dispatch workflow, so a red pull request waits for a person.',
        'Set "dispatchWorkflow" to the run workflow that "agent-board init" writes, or give the agent a "mention".',
      ),
    ];
  }
  if (!dispatchFile) return [untold(`what ${file} takes, as ${dispatchRepo} could not be read.`)];
  if (!dispatchFile.known) return [untold(`what ${file} takes: ${dispatchFile.cause}`)];
  if (dispatchFile.value === null) {
    return [
      fail(
        `The default branch of ${dispatchRepo} has no .github/workflows/${file}.`,
        'Push it there, or correct "dispatchWorkflow".',
      ),
    ];
  }
  const faults = judge(file, dispatchFile.value, facts);
  return faults.length > 0 ? faults : [ok(`${file} takes the inputs that are sent, and titles its runs.`)];
}

function judge(file: string, text: string, facts: DoctorFacts): Finding[] {
  const document = parseDocument(text);
  const parsed = document.errors[0] ? undefined : workflowSchema.safeParse(document.toJS());
  if (!parsed?.success) {
    const cause = document.errors[0]?.message.split(':\n')[0] ?? 'its "on" or "run-name" is malformed';
    return [fail(`${file} is not a valid workflow: ${cause}.`, 'Correct the file. actionlint says more.')];
  }
  const { on, 'run-name': runName } = parsed.data;
  if (on.workflow_dispatch === undefined) {
    const fix = `Add it under "on", with the inputs ${listed([...ALWAYS_SENT, 'pool'])}.`;
    return [fail(`${file} has no workflow_dispatch trigger.`, fix)];
  }
  const inputs = on.workflow_dispatch?.inputs ?? {};
  return [
    ...inputFaults(file, inputs, facts),
    ...choiceFaults(file, inputs, facts),
    ...titleFaults(file, runName),
  ];
}

function inputFaults(file: string, inputs: Inputs, { pools }: DoctorFacts): Finding[] {
  const sent = Object.keys(pools).length > 0 ? [...ALWAYS_SENT, 'pool'] : ALWAYS_SENT;
  const undeclared = sent.filter((name) => !(name in inputs));
  const unsent = Object.entries(inputs).filter(
    ([name, rule]) => rule?.required && rule.default === undefined && !ALWAYS_SENT.includes(name),
  );
  return [
    ...undeclared.map((name) =>
      fail(
        `${file} has no input "${name}", so GitHub refuses a dispatch that sends it.`,
        `Add "${name}" under on.workflow_dispatch.inputs.`,
      ),
    ),
    ...unsent.map(([name]) =>
      fail(
        `${file} requires the input "${name}", which a dispatch may lack.`,
        'Give it a default, or make it optional.',
      ),
    ),
  ];
}

function choiceFaults(file: string, inputs: Inputs, { config, supervisor, pools }: DoctorFacts): Finding[] {
  const inboxKinds = config.operatorComments || config.notifications ? ['triage', 'research'] : [];
  const hasBacklog = everyConfig(config).some(({ backlog }) => backlog);
  const kinds = [
    'fix',
    ...inboxKinds,
    ...(hasBacklog ? BACKLOG_KINDS : []),
    ...(everyConfig(config).some(({ review }) => review) ? ['review'] : []),
    ...(supervisor?.agent?.kinds ?? []),
  ];
  // Nobody may ever give those commands, and not every pool need be one that is dispatched.
  const values = [
    ['kind', kinds, fail],
    [
      'kind',
      config.commands ? [...BACKLOG_KINDS, 'review'].filter((kind) => !kinds.includes(kind)) : [],
      warn,
    ],
    ['pool', Object.keys(pools), warn],
  ] as const;
  return values.flatMap(([name, sent, finding]) => {
    const options = inputs[name]?.options;
    const lacking = [...new Set(sent)].filter((value) => options && !options.includes(value));
    if (lacking.length === 0) return [];
    return finding(
      `The input "${name}" of ${file} does not allow ${listed(lacking)}.`,
      `Add to its options${name === 'kind' ? ', as "agent-board init --update" does' : ''}.`,
    );
  });
}

const SAMPLE: Record<string, string> = { kind: 'fix', repo: 'owner/name', item: '7' };

function titleFaults(file: string, runName = ''): Finding[] {
  const title = runName.replace(
    /\$\{\{\s*(?:github\.event\.)?inputs\.(kind|repo|item)\s*\}\}/g,
    (_expression, name: string) => SAMPLE[name] ?? '',
  );
  // What follows the item may be any expression, such as the pool's.
  const [start = '', ...expressions] = title.split('${{');
  const fix = `At the top of the file, put: ${RUN_NAME}`;
  if (readRunTitle(start)) return [];
  return expressions.length > 0
    ? [untold(`whether the run-name of ${file} comes to "KIND OWNER/REPO#N".`, fix)]
    : [fail(`The runs of ${file} are not titled "KIND OWNER/REPO#N", so they cannot be found again.`, fix)];
}
