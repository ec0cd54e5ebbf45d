import { SIGN_KINDS, type Sign, type SignKind } from '../model/sign.js';
import { listed, tail } from '../text/line.js';
import { code } from '../text/markdown.js';

const MAX_PATHS = 5;

/** A Markdown list, with a line for each kind. Whoever wrote the patch chose the paths, so they are shown as code. */
export function signList(signs: readonly Sign[]): string {
  return signLines(signs, code)
    .map((line) => `- ${line}`)
    .join('\n');
}

/** One for each kind. `show` gives a path as it is to be shown. */
export function signLines(signs: readonly Sign[], show: (path: string) => string): string[] {
  return SIGN_KINDS.flatMap((kind) => {
    const paths = signs.filter((sign) => sign.kind === kind).map(({ path }) => show(tail(path, 150)));
    return paths.length > 0 ? `${kind}: ${listed(paths, MAX_PATHS)}` : [];
  });
}

export function kindsOf(signs: readonly Sign[]): SignKind[] {
  return SIGN_KINDS.filter((kind) => signs.some((sign) => sign.kind === kind));
}

/** For whoever is asked to approve. Empty for a patch that was read whole, and shows none. */
export function signsParagraph(signs: readonly Sign[], isWhole: boolean): string {
  return [
    signs.length > 0 && `Its patch shows signs of weakened tests:\n\n${signList(signs)}`,
    !isWhole && 'Not all of its patch could be checked for weakened tests.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
