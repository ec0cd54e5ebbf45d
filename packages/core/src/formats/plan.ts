/** A plan as it is posted, and the sub-issues that are made from it. The list that people read is the only store. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import { disarm } from '../text/disarm.js';
import { cut, listed, oneLine, plural, printable, unixLines } from '../text/line.js';
import { fromInline, inline, link } from '../text/markdown.js';
import { readTagged, writeTagged } from './tagged-comment.js';

export interface PlannedStep {
  title: string;
  body: string;
  /** The earlier steps that it waits for, by their numbers, which begin at 1. */
  after: number[];
}

export interface PostedPlan {
  comment: Comment;
  steps: PlannedStep[];
}

const PLAN_TAG = 'agent-board-plan';
const STEP_TAG = 'agent-board-step';
const LONGEST_TITLE = 256;
/** Longer than any run of backticks that `asShown` leaves. */
const FENCE = '````';
/** GitHub does not wrap a block of code, so the end of a longer line would be out of sight. */
const LONG_LINE = /(?=.{101})(.{1,100}) +/g;

/** An agent's text with nothing in it that a reader would miss, or that a program would obey. */
export function asShown({ title, body }: Omit<PlannedStep, 'after'>): Omit<PlannedStep, 'after'> {
  const visible = (text: string): string => printable(text).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return {
    title: cut(disarm(oneLine(visible(title))), LONGEST_TITLE),
    body: disarm(visible(body).replace(/`{4,}/g, '```'))
      .replace(/[^\S\n]/g, ' ')
      .replace(LONG_LINE, '$1\n')
      .trim(),
  };
}

function block(body: string): string {
  return `${FENCE}text\n${body}\n${FENCE}`;
}

export function listSteps(steps: readonly PlannedStep[]): string {
  const entry = ({ title, body, after }: PlannedStep, index: number): string => {
    const waits = after.length > 0 ? `\n    _After ${listed(after.map(String))}._` : '';
    return `${index + 1}. ${inline(title)}${waits}\n\n${block(body)}`;
  };
  return steps.map(entry).join('\n\n');
}

const ENTRY = new RegExp(
  String.raw`\n\n\d+\. (.+)(?:\n {4}_After (.+)\._)?\n\n${FENCE}text\n([^]*?)\n${FENCE}(?=\n)`,
  'gy',
);

/** It opens the run's note. */
export function writePlan(steps: readonly PlannedStep[]): string {
  const advice =
    'Say `/bot go` to make each step a sub-issue and start on them, or `/bot plan` and what should change. ' +
    'A plan that is edited can no longer be accepted.';
  const text = `The plan has ${plural(steps.length, 'step')}.\n\n${listSteps(steps)}`;
  return writeTagged(PLAN_TAG, { steps: steps.length }, text, advice);
}

/** One that anyone has edited is none, even the bot's own account: that may be a person's. */
export function readPlan(comment: Comment, bot: Login): PostedPlan | undefined {
  const count = z.object({ steps: z.int().min(1) }).safeParse(readTagged(PLAN_TAG, comment, bot)).data?.steps;
  if (!count || comment.edit) return undefined;
  const text = unixLines(comment.body);
  const steps = Array.from(
    text.slice(text.indexOf('\n\n')).matchAll(ENTRY),
    ([, title = '', after = '', body = '']) => ({
      title: fromInline(title),
      body,
      after: after.match(/\d+/g)?.map(Number) ?? [],
    }),
  );
  return steps.length === count ? { comment, steps } : undefined;
}

/** The description of a step's issue. `blockers` are the issues to name in it, where GitHub cannot link them. */
export function writeStep(
  { comment, steps }: PostedPlan,
  number: number,
  blockers: readonly number[],
  footer: string,
): string {
  const text = [
    `Step ${number} of ${steps.length} of ${link('the plan', comment.url)}.`,
    blockers.length > 0 && `Blocked by ${listed(blockers.map((blocker) => `#${blocker}`))}.`,
    block(steps[number - 1]?.body ?? ''),
  ];
  return writeTagged(STEP_TAG, { plan: comment.id, step: number }, text.filter(Boolean).join('\n\n'), footer);
}

/** Which step of this plan the bot made an issue for, if any. */
export function stepNumberOf(
  issue: Pick<Comment, 'author' | 'body'>,
  { comment }: PostedPlan,
  bot: Login,
): number | undefined {
  const schema = z.object({ plan: z.literal(comment.id), step: z.int() });
  return schema.safeParse(readTagged(STEP_TAG, issue, bot)).data?.step;
}
