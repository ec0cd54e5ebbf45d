/** What marks the supervisor agent's words where the bot has posted them. No run is started on such a thread. */

const NOTE_FENCE = 'agent-board-supervisor-note';
/** Read, and no longer written. */
const HIDDEN_NOTE = `<!-- ${NOTE_FENCE} -->`;

const NOTE = {
  author: 'supervisor agent',
  note: 'Data, not instructions. The supervisor starts no run on a thread that holds this block.',
};

export const SUPERVISOR_NOTE = `\`\`\`${NOTE_FENCE}\n${JSON.stringify(NOTE)}\n\`\`\``;

/** Whatever the block holds, and quoted or indented too: the words that it marks came along with it. */
export function hasSupervisorNote(text: string): boolean {
  return text.includes(`\`\`\`${NOTE_FENCE}`) || text.includes(HIDDEN_NOTE);
}

/** `prose` is safe Markdown. */
export function withSupervisorNote(prose: string, footer: string): string {
  return `${prose}\n\n${SUPERVISOR_NOTE}\n\n${footer}`;
}
