/** The observation thread: a comment on the nudges issue for each pass in which something changed. */
import * as z from 'zod';
import { sameAccount, type Login } from '../model/account.js';
import type { Comment } from '../model/issue.js';
import { disarm } from '../text/disarm.js';
import { cut, oneLine } from '../text/line.js';
import { inline, link, webAddress } from '../text/markdown.js';
import { readTagged, writeTagged } from './tagged-comment.js';

const TAG = 'agent-board-observation';

/** Four lists, each held twice, must fit one comment. */
const MAX_NOTES = 10;
const MAX_NOTE = 450;
const MAX_URL = 200;

const notes = z.array(z.object({ text: z.string(), url: z.string().optional() }));

const observationSchema = z.object({
  ts: z.iso.datetime(),
  /** The report, in one line. */
  snapshot: z.string(),
  assessment: z.string(),
  /** What earlier nudges came to. */
  insights: notes,
  nudges_taken: notes,
  escalations: notes,
  deferred: notes,
  /** One for each escalation, so that a pass that follows a crash does not make it again. */
  receipts: z.array(z.string()),
});

export type Observation = z.output<typeof observationSchema>;
export type ObservationNote = Observation['insights'][number];

export function readObservation(comment: Comment, bot: Login): Observation | undefined {
  if (comment.edit && !sameAccount(comment.edit.by, bot)) return undefined;
  return observationSchema.safeParse(readTagged(TAG, comment, bot)).data;
}

/** Only an escalation mentions the operator. */
export function writeObservation(
  observation: Observation,
  operators: readonly string[],
  footer: string,
): string {
  const stored = {
    ...observation,
    insights: fitted(observation.insights),
    nudges_taken: fitted(observation.nudges_taken),
    escalations: fitted(observation.escalations),
    deferred: fitted(observation.deferred),
  };
  const text = [
    `**${inline(stored.assessment)}.** Health: ${inline(stored.snapshot)}.`,
    ...section(`${operators.map((name) => `@${name}`).join(' ')}, over to you`, stored.escalations),
    ...section('Nudged', stored.nudges_taken),
    ...section('Verified', stored.insights),
    ...section('Waiting', stored.deferred),
  ];
  return writeTagged(TAG, stored, text.join('\n\n'), footer);
}

function fitted(all: readonly ObservationNote[]): ObservationNote[] {
  const kept = all.slice(0, MAX_NOTES).map(({ text, url = '' }) => ({
    text: cut(disarm(oneLine(text)), MAX_NOTE),
    url: url.length <= MAX_URL ? webAddress(url) : undefined,
  }));
  return all.length > kept.length ? [...kept, { text: `and ${all.length - kept.length} more` }] : kept;
}

function section(title: string, all: readonly ObservationNote[]): string[] {
  const lines = all.map(({ text, url }) => `- ${inline(text)}${url ? ` (${link('see', url)})` : ''}`);
  return lines.length > 0 ? [`${title}:\n${lines.join('\n')}`] : [];
}
