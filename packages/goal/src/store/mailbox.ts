import { FILES, type Folder } from './folder.js';

export interface Instruction {
  file: string;
  text: string;
}

/** One file for each instruction, so that a sender and the runner never write to the same one. */
export function post(folder: Folder, text: string): void {
  const order = String(process.hrtime.bigint()).padStart(20, '0');
  folder.write(`${FILES.mailbox}/${Date.now()}-${order}.md`, text);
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
