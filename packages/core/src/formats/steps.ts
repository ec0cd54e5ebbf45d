/** The block in which an agent proposes the steps of an issue. */
import * as z from 'zod';
import { known, type Known } from '../model/known.js';
import { listed } from '../text/line.js';
import { boundedText, faultyBlock, readBlockOf, requestForJson } from './answer-blocks.js';
import { asShown, listSteps, type PlannedStep } from './plan.js';

export const STEPS_FENCE = 'agent-board-steps';

const MAX_STEPS = 20;
const MAX_TITLE = 200;
const MAX_BODY = 2000;
/** What a comment has left beside the run's own notes. Only text that is nearly all escapes can pass it. */
const MAX_LIST = 54_000;

/** A misspelt `after` would lose a blocker in silence, so a step has no other fields. */
const stepSchema = z.strictObject(
  {
    id: boundedText(MAX_TITLE).describe('A short name, which no other step has.'),
    title: boundedText(MAX_TITLE).describe("Its issue's title."),
    body: boundedText(MAX_BODY).describe(
      'Plain text: what to change, and how to tell that it is done. Name another step by its title.',
    ),
    after: z
      .array(boundedText(MAX_TITLE), 'is no list')
      .default([])
      .describe('The ids of the steps that must be merged before it. They may form no circle.'),
  },
  'must be an object with no fields but id, title, body and after',
);

const blockSchema = z.object(
  {
    steps: z
      .array(stepSchema, 'is missing, or is no list')
      .min(1, 'is empty')
      .max(MAX_STEPS, `has more than ${MAX_STEPS} entries`),
  },
  'is missing',
);

type ProposedStep = z.infer<typeof stepSchema>;

/** The steps as they will be shown, each after those that it waits for. The cause completes "the answer ...". */
export function readSteps(answer: string): Known<PlannedStep[]> {
  const block = readBlockOf(answer, STEPS_FENCE, blockSchema, 'steps');
  if (!block.known) return block;
  const data = block.value;
  const faults = data.steps.flatMap(faultsOf);
  if (faults.length > 0) return refuse(faults);

  const ordered = inOrder(data.steps);
  const stuck = data.steps.flatMap((step, index) => (ordered.includes(step) ? [] : `steps[${index}]`));
  if (stuck.length > 0) return refuse([`"after" forms a circle, so that ${listed(stuck)} could never start`]);
  const steps = ordered.map(({ title, body, after }) => ({
    ...asShown({ title, body }),
    after: ordered.flatMap(({ id }, index) => (after.includes(id) ? index + 1 : [])),
  }));
  return Array.from(listSteps(steps)).length > MAX_LIST
    ? refuse([`the steps, once escaped, have more than the ${MAX_LIST} characters that fit in a comment`])
    : known(steps);
}

function refuse(faults: string[]): Known<never> {
  return faultyBlock(STEPS_FENCE, faults);
}

function faultsOf(step: ProposedStep, index: number, steps: ProposedStep[]): string[] {
  const ids = steps.map(({ id }) => id);
  const first = ids.indexOf(step.id);
  const stray = step.after.findIndex((id) => !ids.includes(id));
  const { title, body } = asShown(step);
  return [
    first < index && `id is also that of steps[${first}]`,
    stray >= 0 && `after[${stray}] is no step's id`,
    !title && 'title has nothing visible',
    !body && 'body has nothing visible',
  ].flatMap((fault) => (fault ? `steps[${index}].${fault}` : []));
}

/** The agent's own order, as far as `after` allows. What is in a circle, or waits for one, is left out. */
function inOrder(steps: ProposedStep[], placed: ProposedStep[] = []): ProposedStep[] {
  const isPlaced = (id: string): boolean => placed.some((step) => step.id === id);
  const next = steps.find(({ id, after }) => !isPlaced(id) && after.every(isPlaced));
  return next ? inOrder(steps, [...placed, next]) : placed;
}

export const STEPS_BLOCK = {
  fence: STEPS_FENCE,
  request: requestForJson(STEPS_FENCE, 'Each step in it becomes an issue.', blockSchema),
  read: readSteps,
};
