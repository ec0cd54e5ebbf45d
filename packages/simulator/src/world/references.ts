import type { Item } from './item.js';
import type { Repository } from './repository.js';

const KEYWORD = String.raw`(?<keyword>\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? {1,8})?`;
const NAME = String.raw`[\w-]{1,39}/[\w.-]{1,100}`;
const LINK = String.raw`https://github\.com/(?<linked>${NAME})/(?:issues|pull)/`;
const SHORT = String.raw`(?<![\w/])(?<named>${NAME})?#`;
const REFERENCE = new RegExp(String.raw`${KEYWORD}(?:${LINK}|${SHORT})(?<number>\d{1,9})\b`, 'gi');
const CODE = /^```[^]*?^```|`[^`\n]*`/gm;

/** The issues and pull requests that a text names outside code, and whether with a closing keyword. */
export function referencesIn(text: string, home: Repository): { item: Item; closes: boolean }[] {
  return [...text.replace(CODE, ' ').matchAll(REFERENCE)].flatMap(({ groups = {} }) => {
    const name = groups.linked ?? groups.named;
    const item = (name ? home.world.findRepository(name) : home)?.items.get(Number(groups.number));
    return item ? [{ item, closes: groups.keyword !== undefined }] : [];
  });
}
