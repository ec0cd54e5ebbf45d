/** The agent's words that are posted as the bot, where other programs believe what the bot says. */
import * as z from 'zod';
import { OLD_RECEIPT_PHRASE, withSupervisorNote } from '../../../formats/answer-blocks.js';
import { printable } from '../../../text/line.js';
import { defuse } from '../../../text/markdown.js';

const MAX_BODY_CHARACTERS = 4000;

/** With these, a request could forge a plan, a marker or a receipt. */
const FORGERIES = {
  'a code fence': '```',
  'an HTML comment': '<!--',
  "a triage receipt's phrase": OLD_RECEIPT_PHRASE,
};

export const PUBLIC_TEXT_RULE = `It cannot hold three backticks, \`<!--\` or "${OLD_RECEIPT_PHRASE}".`;

/** Characters are counted, not the code units that `length` counts. */
export function boundedText(max: number): z.ZodString {
  return z
    .string()
    .refine((text) => Array.from(text).length <= max, `is longer than ${max} characters`)
    .meta({ maxLength: max });
}

export function publicText(max: number): z.ZodString {
  return boundedText(max)
    .refine((text) => printable(text).trim() !== '', 'is empty')
    .superRefine((text, context) => {
      for (const [name, forgery] of Object.entries(FORGERIES)) {
        if (spells(text, forgery)) context.addIssue({ code: 'custom', message: `holds ${name}` });
      }
    })
    .meta({ minLength: 1, maxLength: max });
}

/** In any letter case, and also once the hidden characters that could split it are gone. */
export function spells(text: string, phrase: string): boolean {
  return [text, printable(text)].some((form) => form.toLowerCase().includes(phrase.toLowerCase()));
}

export const publicBody = publicText(MAX_BODY_CHARACTERS).describe(`Markdown. ${PUBLIC_TEXT_RULE}`);

/** An agent that was told to sign its text would have it signed twice. */
export function withoutFooter(text: string, footer: string): string {
  const lines = printable(text).trimEnd().split('\n');
  if (lines.at(-1)?.trim() === footer) lines.pop();
  return lines.join('\n');
}

/** The agent's text made inert, then the supervisor note, then the attribution. */
export function signed(text: string, footer: string): string {
  return withSupervisorNote(defuse(withoutFooter(text, footer)), footer);
}
