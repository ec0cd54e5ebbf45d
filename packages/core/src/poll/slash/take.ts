/** One command, from its claim to its effect. Its one comment is the claim, the record and the reply. */
import { applies, type Applying } from '../../context.js';
import {
  claimOn,
  commandRecords,
  MISPLACED_APPROVAL,
  type Command,
  type CommandRecord,
} from '../../formats/command.js';
import { readTrail, writeClaim } from '../../formats/trail.js';
import { present } from '../../github/client/failure.js';
import { editComment, postComment } from '../../github/issues/comments.js';
import { readThread } from '../../github/issues/threads.js';
import type { Decision } from '../../model/decision.js';
import type { Thread } from '../../model/issue.js';
import { ON } from '../../pulls/plan.js';
import { claim } from '../../runs/claim.js';
import { link } from '../../text/markdown.js';
import type { PollPass } from '../source.js';
import { judge } from './judge.js';
import { VERBS } from './table.js';

export type CommandOutcome = Pick<Decision, 'step' | 'reason' | 'on' | 'result'>;

/** Only a verb of ours is stored or shown as one. Any other is foreign text. */
function ownVerb(verb: string): string {
  return VERBS.has(verb) || verb === MISPLACED_APPROVAL ? verb : '';
}

function nameOf(verb: string): string {
  return verb === MISPLACED_APPROVAL ? verb : `/bot ${ownVerb(verb)}`.trim();
}

function heading(what: string, verb: string, by: string, url: string | undefined): string {
  return `${what} \`${nameOf(verb)}\` from ${link(by, url)}`;
}

export async function takeCommand(pass: PollPass, thread: Thread, command: Command): Promise<CommandOutcome> {
  const { key, author: by, url } = command;
  const { bot, generatedBy } = pass.settings.config;
  const verb = ownVerb(command.verb);
  const judged = await judge(pass, thread, command);
  const reason = `${by} said ${verb ? nameOf(verb) : 'something after /bot'}${'refusal' in judged ? ', which cannot be taken' : ''}`;
  if (!applies(pass)) return { step: 'step' in judged ? judged.step : 'reply', reason };

  if (!('take' in judged)) {
    const text =
      'refusal' in judged
        ? `${heading('Did not take', verb, by, url)}. ${judged.refusal}`
        : `${heading('In answer to', verb, by, url)}:\n\n${await judged.answer(pass, thread)}`;
    const body = writeClaim(claimOn(key, { verb, by, state: 'answered' }), text, generatedBy);
    return { step: 'reply', reason, result: (await postComment(pass.writers.bot, thread, body)).url };
  }

  const subject = judged.subject?.(pass, thread, command);
  const wanted = claimOn(key, { verb, by, state: 'taking', seen: thread.labelEvents.at(-1)?.id, subject });
  const trail = readTrail(thread.comments, bot);
  if ((await claim(pass, thread, trail, wanted, `${heading('Taking', verb, by, url)}.`)) === undefined)
    return { step: 'wait', reason: `${reason}, and another pass has claimed it`, on: ON.otherPass };
  const claimed = present(await readThread(pass.github, thread), 'the thread');
  const record = commandRecords(claimed.comments, bot).find((one) => one.key === key);
  return finishCommand(pass, claimed, present(record, 'the claim'));
}

/** Any pass may finish a claimed command, and several may at once, as each effect does only what is missing. */
export async function finishCommand(
  pass: PollPass,
  thread: Thread,
  record: CommandRecord,
): Promise<CommandOutcome> {
  const verb = VERBS.get(record.verb);
  const reason = `${record.by} said ${nameOf(record.verb)}`;
  if (!verb || !('take' in verb))
    return { step: 'skip', reason: `${reason}, which another version claimed`, on: ON.otherPass };
  if (!applies(pass)) return { step: verb.step, reason };
  if (record.state === 'taking') {
    const outcome = await verb.take(pass, thread, record);
    if (outcome === undefined)
      return { step: 'wait', reason: `${reason}, and another pass is at work on it`, on: ON.otherPass };
    await recordTaken(pass, thread, record, outcome);
  }
  return { step: verb.step, reason, result: record.comment.url };
}

function recordTaken(
  { writers, settings }: Applying,
  thread: Thread,
  record: CommandRecord,
  outcome: string,
): Promise<void> {
  const { key, verb, by, comment } = record;
  const text = `${heading('Took', verb, by, thread.remarks.find((remark) => remark.key === key)?.url)}. ${outcome}`;
  const body = writeClaim(claimOn(key, { ...record, state: 'taken' }), text, settings.config.generatedBy);
  return editComment(writers.bot, thread.repository, comment.id, body);
}
