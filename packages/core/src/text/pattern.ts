/**
 * Whether a branch or check name matches a pattern: `**` stands for any text, `*` for any text without a `/`,
 * and everything else for itself. Check names are full of brackets and braces, which a glob library would read.
 */
export function matchesPattern(name: string, pattern: string): boolean {
  // Tracks every place that the pattern so far can end at. A regular expression could backtrack on a hostile name.
  let ends = [0];
  for (const part of pattern.split(/(\*+)/)) {
    ends = part.startsWith('*')
      ? stretch(name, ends, part !== '*')
      : ends.filter((end) => name.startsWith(part, end)).map((end) => end + part.length);
  }
  return ends.includes(name.length);
}

export function matchesAny(name: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => matchesPattern(name, pattern));
}

/** Where a wildcard that begins at one of `starts` can end. */
function stretch(name: string, starts: number[], crossesSlashes: boolean): number[] {
  const begins = new Set(starts);
  const ends: number[] = [];
  let open = false;
  for (let at = 0; at <= name.length; at++) {
    open ||= begins.has(at);
    if (open) ends.push(at);
    if (name[at] === '/' && !crossesSlashes) open = false;
  }
  return ends;
}
