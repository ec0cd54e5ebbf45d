/** Every `/bot` command. The manual's table and the reply to an unknown verb are made from these rows. */
import { fix } from './fix.js';
import { go } from './go.js';
import { hold, retry } from './holds.js';
import { implement, plan } from './implement.js';
import { pause, resume } from './pause.js';
import { review } from './review.js';
import type { Verb } from './verb.js';
import { why } from './why.js';

const ITEM = ['pull-request', 'issue'] as const;

// prettier-ignore
export const VERBS = new Map<string, Verb>([
  ['fix', { on: ['pull-request'], who: 'responsible', does: 'Starts a round on your text and the unresolved threads. It uses no fix round, and lifts a stop.', step: 'reply', ...fix }],
  ['review', { on: ['pull-request'], who: 'responsible', does: 'Has an agent review it, with your text in its task. It uses none of `review.rounds`.', step: 'reply', ...review }],
  ['implement', { on: ['issue'], who: 'writer', does: 'Admits it to the backlog. Your text goes into its task.', step: 'reply', ...implement }],
  ['plan', { on: ['issue'], who: 'writer', does: 'Has an agent split it into steps, and builds nothing. Your text goes into its task.', step: 'reply', ...plan }],
  ['go', { on: ['issue'], who: 'writer', does: 'Accepts the plan above it: each step becomes a sub-issue, and is admitted.', step: 'reply', ...go }],
  ['retry', { on: ITEM, who: 'responsible', does: 'Lifts `needs-human`, with fresh counts. Your text goes into the next task.', step: 'reply', ...retry }],
  ['hold', { on: ITEM, who: 'writer', does: 'Puts `needs-human` on as your own hold, cancels its runs and takes it out of the merge queue.', step: 'needs-human', ...hold }],
  ['stop', { on: ITEM, who: 'writer', does: 'The same as `hold`.', step: 'needs-human', ...hold }],
  ['why', { on: [...ITEM, 'page'], who: 'writer', does: 'Says where it stands, and what gets it further.', answer: why }],
  ['pause', { on: ['page'], who: 'writer', does: 'Stops all merges and all agents from starting.', step: 'reply', ...pause }],
  ['resume', { on: ['page'], who: 'operator', does: 'Ends the pause.', step: 'reply', ...resume }],
]);
