/** Whether two checks failed in the same way. */
import { placeName, type CheckFailure } from '../model/failure.js';
import { errorLines } from '../text/excerpt.js';
import { cut } from '../text/line.js';

/** What differs between two runs of one failure, and what stands for it. Other numbers stay: they may be the error. */
const INCIDENTAL: [RegExp, string][] = [
  [/\b\d{4}-\d\d-\d\d[T ][\d:.,]+Z?|\b\d\d:\d\d:\d\d(?:\.\d+)?/g, 'TIME'],
  [/ ?\(\d+(?:\.\d+)? ?m?s\)|\b\d+(?:\.\d+)? ?(?:ms|s|seconds)\b|\[ *\d+%\]/g, ''],
  [/\b0x[\da-f]{6,}\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{40}\b/gi, 'ID'],
  [/\b(?:request|trace|correlation|ray)[ _-]?id["':= ]{1,5}[\w:=+/.-]{8,}/gi, 'ID'],
  [/(?<=^thread '.{1,200}') \(\d+\)|(?<=\bgoroutine) \d+|(?<=^Node\.js) v[\d.]+/g, ''],
  [/\\/g, '/'],
  // The checkout's folder, on each of GitHub's runners.
  [/(?:\/(?:home|Users)\/runner\/work|\b[A-Z]:\/a|\/__w)\/[^/\s]+\/[^/\s]+\//g, ''],
  [/\s+/g, ' '],
];

/** Frames in a language's own code, which move with its version. */
const RUNTIME_FRAME = /\bnode:internal\/|\/rustc\/|[/\\]hostedtoolcache[/\\]/;

/**
 * A failure's errors, without times, ids and the runner's folders: the same for two that failed alike. `undefined`
 * where it says no more than that it failed, or its log or annotations could not be read.
 */
export function errorTextOf({ summary, annotations, log, unread }: CheckFailure): string | undefined {
  if (unread.some(({ part }) => part !== 'summary')) return undefined;
  const annotated = annotations.flatMap(({ place, text }) =>
    place ? `${placeName(place)} ${text}` : errorLines(text),
  );
  const lines = [...summary.split('\n'), ...annotated, ...errorLines(log)]
    .filter((line) => !RUNTIME_FRAME.test(line))
    .map((line) =>
      INCIDENTAL.reduce((rest, [pattern, stand]) => rest.replace(pattern, stand), cut(line, 2000)).trim(),
    )
    .filter(Boolean);
  // Tests that run side by side end in any order.
  return [...new Set(lines)].sort().join('\n') || undefined;
}

/** Those that failed alike, together, in the order of each one's first. */
export function groupAlike(failures: readonly CheckFailure[]): [CheckFailure, ...CheckFailure[]][] {
  const groups = new Map<string | CheckFailure, [CheckFailure, ...CheckFailure[]]>();
  for (const failure of failures) {
    const key = errorTextOf(failure) ?? failure;
    const group = groups.get(key);
    if (group) group.push(failure);
    else groups.set(key, [failure]);
  }
  return [...groups.values()];
}
