/** What people type to us: `/bot VERB`, `/approve` and `/release`, from a keyboard, a phone or a mail client. */
import type { Login } from '../model/account.js';
import { withoutMail } from '../text/mail.js';
import { proseLines } from '../text/markdown.js';
import { isOurText } from './tagged-comment.js';

export interface SlashCommand {
  /** The word after `/bot`, in lower case. It is empty where there is none. */
  verb: string;
  /** The rest of the comment. */
  text: string;
}

/** The words that say something alone. */
type Word = 'approve' | 'release';

/** The punctuation around the verb belongs to neither it nor the text. */
const COMMAND =
  /^\/bot(?![\w/-]|\.\w)[\s.,:;!?…–—-]*([\p{L}\p{N}]+(?:[-_'’][\p{L}\p{N}]+)*)?[.,:;!?…]*\s*(?:[–—]|-\s)?/iu;

export function isHold(verb: string): boolean {
  return verb === 'hold' || verb === 'stop';
}

/** A comment gives one command: its first, unless a later one is a hold, which must not be lost. */
export function commandIn(body: string, footer: string): SlashCommand | undefined {
  if (!/\/bot/i.test(body)) return undefined;
  const own = typedText(body, footer);
  const commands = proseLines(own).flatMap((line, index) => {
    const match = COMMAND.exec(line.trim());
    return match
      ? { verb: match[1]?.toLowerCase() ?? '', rest: line.trim().slice(match[0].length), index }
      : [];
  });
  const command = commands.find(({ verb }) => isHold(verb)) ?? commands[0];
  return (
    command && {
      verb: command.verb,
      text: own.split('\n').with(command.index, command.rest).join('\n').trim(),
    }
  );
}

/** Whether this word is all that its author typed, above whatever they quote. */
export function saysOnly(word: Word, body: string, footer: string): boolean {
  if (!body.toLowerCase().includes(`/${word}`)) return false;
  const [first = '', ...below] = typedLines(body, footer);
  return isWord(word, first) && below.every((line) => line.startsWith('>'));
}

/** Whether a person says nothing in it but commands, if anything. */
export function hasOnlyCommands(body: string, footer: string): boolean {
  const isCommand = (line: string): boolean =>
    isWord('approve', line) || COMMAND.exec(line)?.[1] !== undefined;
  return saysOnly('approve', body, footer) || typedLines(body, footer).every(isCommand);
}

/** The author's own lines that call on the bot, by `/bot` or by its name. */
export function linesCalling(bot: Login, body: string): string[] {
  const name = bot.replace(/^app\/|\[bot\]$/gi, '').replace(/[^\w-]/g, '\\$&');
  const mention = new RegExp(`(?<!\\w)@${name}(?![a-z0-9-])`, 'i');
  return filled(proseLines(withoutMail(body))).filter((line) => COMMAND.test(line) || mention.test(line));
}

/** A phone ends a sentence for you. A question mark is no such accident. */
function isWord(word: Word, line: string): boolean {
  return new RegExp(`^/${word}[\\s.!]*$`, 'i').test(line);
}

/**
 * What a person typed: nothing, in a text of ours. A mail may copy our footer, but GitHub's own lines then follow it.
 * One that ends the text is ours, even below what looks like a signature.
 */
function typedText(body: string, footer: string): string {
  const own = withoutMail(body);
  const lastLine = body.trimEnd().split('\n').at(-1) ?? '';
  return isOurText(`${own}\n${lastLine}`, footer) ? '' : own;
}

function typedLines(body: string, footer: string): string[] {
  return filled(typedText(body, footer).split('\n'));
}

function filled(lines: readonly string[]): string[] {
  return lines.map((line) => line.trim()).filter((line) => line !== '');
}
