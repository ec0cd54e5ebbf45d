import { Mistake } from '@agent-board/core/model/mistake';

const SECTION_END = '<!-- /generated -->';

/** A file's text, with new content in one of its generated sections. */
export function withSection(
  text: string,
  section: string,
  { path, content }: { path: string; content: string },
): string {
  const opening = `<!-- generated: ${section} -->`;
  const start = text.indexOf(opening);
  const end = text.indexOf(SECTION_END, start);
  if (start < 0 || end < 0) throw new Mistake(`${path} needs the lines ${opening} and ${SECTION_END}.`);
  return `${text.slice(0, start)}${opening}\n${content.trim()}\n${text.slice(end)}`;
}
