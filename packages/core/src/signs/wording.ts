import { SIGN_KINDS, type Sign } from '../model/sign.js';
import { listed, tail } from '../text/line.js';
import { code } from '../text/markdown.js';

const MAX_PATHS = 5;

/** A Markdown list, with a line for each kind. Whoever wrote the patch chose the paths, so they are shown as code. */
export function signList(signs: readonly Sign[]): string {
  return SIGN_KINDS.flatMap((kind) => {
    const paths = signs.filter((sign) => sign.kind === kind).map(({ path }) => code(tail(path, 150)));
    return paths.length > 0 ? `- ${kind}: ${listed(paths, MAX_PATHS)}` : [];
  }).join('\n');
}
