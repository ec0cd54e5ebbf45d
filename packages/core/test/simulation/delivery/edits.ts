/** The one file that everybody changes. No two commits write the same line, so the oracle can follow each. */
export const SHARED = 'shared.txt';
export const SECTIONS = 3;

/** `rewrite` and `remove` take a section's first line. */
export interface Edit {
  how: 'new-file' | 'add' | 'rewrite' | 'remove';
  section: number;
}

/** What an edit did. */
export interface Change {
  files: Record<string, string>;
  /** Left out for a new file. */
  section?: number;
  added?: string;
  removed?: string;
}

const start = (section: number): string => `Section ${section} starts.`;
const end = (section: number): string => `Section ${section} ends.`;

export const FIRST_TEXT = Array.from(
  { length: SECTIONS },
  (_, section) => `${start(section)}\nSection ${section} as it was.\n${end(section)}\n\n\n`,
).join('');

/** `name` is the commit's, and `text` the shared file's. */
export function change({ how, section }: Edit, name: string, text: string): Change {
  const line = `The line of ${name}.`;
  if (how === 'new-file') return { files: { [`${name}.txt`]: `${line}\n` }, added: line };
  const lines = text.split('\n');
  const [first, last] = [lines.indexOf(start(section)) + 1, lines.indexOf(end(section))];
  const takesOne = how !== 'add' && first < last;
  const added = takesOne && how === 'remove' ? [] : [line];
  const [removed] = takesOne ? lines.splice(first, 1, ...added) : lines.splice(last, 0, ...added);
  return { files: { [SHARED]: lines.join('\n') }, section, added: added[0], removed };
}
