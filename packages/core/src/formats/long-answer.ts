/** Less than the mebibyte that action-deliver and action-execute read, though a character may take three bytes. */
const MAX_BYTES = 1_000_000;
const KEPT_CHARACTERS = 160_000;

/** Cuts the middle out of a long answer. Its start may name a pull request, and its end holds a verdict or requests. */
export function shortAnswer(answer: string): string {
  if (Buffer.byteLength(answer) <= MAX_BYTES) return answer;
  const start = answer.slice(0, KEPT_CHARACTERS);
  // A code block that is left open would swallow the blocks at the end.
  const fence = (text: string): string => ((text.match(/^```/gm)?.length ?? 0) % 2 === 1 ? '```\n' : '');
  const end = answer.slice(-KEPT_CHARACTERS);
  return `${start}\n${fence(start)}\n[The middle of this answer is cut.]\n\n${fence(end)}${end}`;
}
