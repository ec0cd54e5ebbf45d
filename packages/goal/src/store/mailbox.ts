import { basename } from 'node:path';
import { FILES, FOLDER, type Folder } from './folder.js';

const CALL = '.call.md';
const NO_REPLY = '(The agent ended its turn without a word.)';

export interface Instruction {
  file: string;
  text: string;
}

/** One file for each instruction, so that a sender and the runner never write to the same one. */
export function post(folder: Folder, text: string): void {
  folder.write(newFile('.md'), text);
}

/** An instruction whose sender waits for a reply. */
export function postCall(folder: Folder, question: string): Instruction {
  const file = newFile(CALL);
  const text = `${question.trim()}\n\nThe operator is waiting. Write your reply to ${FOLDER}/${replyFile({ file })} first, then go on.`;
  folder.write(file, text);
  return { file, text };
}

/** For the callers that are still waiting when a turn ends, its last message is the reply. */
export function answerCalls(folder: Folder, instructions: Instruction[], lastMessage: string): void {
  for (const call of instructions.filter(({ file }) => file.endsWith(CALL) && folder.has(file))) {
    if (!folder.read(replyFile(call))) folder.write(replyFile(call), lastMessage.trim() || NO_REPLY);
  }
}

export function replyFile({ file }: Pick<Instruction, 'file'>): string {
  return `reply-${basename(file, CALL)}.md`;
}

/** Oldest first. An instruction stays until it is discarded, so a crash cannot lose it. */
export function unread(folder: Folder): Instruction[] {
  return folder.list(FILES.mailbox).map((name) => {
    const file = `${FILES.mailbox}/${name}`;
    return { file, text: folder.read(file) ?? '' };
  });
}

export function discard(folder: Folder, instructions: Instruction[]): void {
  folder.remove(...instructions.map((instruction) => instruction.file));
}

function newFile(ending: string): string {
  const order = String(process.hrtime.bigint()).padStart(20, '0');
  return `${FILES.mailbox}/${Date.now()}-${order}${ending}`;
}
