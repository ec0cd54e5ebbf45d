/** What the poll's tests read from a pull request, and write on one. */
import type { PullRequest } from '@agent-board/simulator';

/** The JSON of each of a pull request's markers, oldest first. */
export function markersOf(pr: PullRequest) {
  return pr.comments.flatMap(({ body }) => {
    const json = /^<!-- tracker-poll: (.*) -->/.exec(body)?.[1];
    return json ? [JSON.parse(json)] : [];
  });
}

/** A marker as the original program writes it. */
export function marker(fields: object): string {
  return `<!-- tracker-poll: ${JSON.stringify(fields)} -->\nSome text.\n\nGenerated-by: elsewhere`;
}

export const saying = (text: string) => ({
  asymmetricMatch: (actual: unknown) => String(actual).includes(text),
  toString: () => `saying ${text}`,
});
