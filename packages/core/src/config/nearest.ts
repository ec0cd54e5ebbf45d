/** The candidate that a slip of the keyboard, of letter case or of separators most likely stood for. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = bare(word);
  const [best] = candidates
    .map((candidate) => ({ candidate, slips: slipsBetween(typed, bare(candidate)) }))
    .filter(({ slips }) => slips <= Math.max(1, typed.length / 3))
    .sort((a, b) => a.slips - b.slips);
  // Half a name, such as `repo` or `dispatchRepository`.
  const sharesStart = (name: string): boolean => name.startsWith(typed) || typed.startsWith(name);
  return best?.candidate ?? candidates.find((candidate) => typed.length > 2 && sharesStart(bare(candidate)));
}

function bare(word: string): string {
  return word
    .slice(0, 60)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** The edit distance, in which two letters swapped are one slip. */
function slipsBetween(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number): number => (i < 0 || j < 0 ? Math.max(i, j) + 1 : (rows[i]?.[j] ?? 0));
  for (let i = 0; i < a.length; i++) {
    const row: number[] = [];
    rows.push(row);
    for (let j = 0; j < b.length; j++) {
      const replaced = at(i - 1, j - 1) + (a[i] === b[j] ? 0 : 1);
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(replaced, swapped, at(i - 1, j) + 1, at(i, j - 1) + 1));
    }
  }
  return at(a.length - 1, b.length - 1);
}
