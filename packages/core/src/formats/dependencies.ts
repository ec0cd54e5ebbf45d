/** The words with which an issue's description names its blockers: `Depends on #4`, `Blocked by acme/lib#7`. */
import { itemKey, ownerAndRepo, type Item, type Repository } from '../model/item.js';
import { unixLines } from '../text/line.js';
import { proseLines } from '../text/markdown.js';
import { withoutHtmlComments } from '../text/quote.js';

const KEYWORD = String.raw`(?:depend(?:s|ent)[\s-]+(?:up)?on|blocked[\s-]+(?:by|on)|(?:dependenc(?:y|ies)|blockers?)(?=[\s*_]*(?::|$)))`;
const SUBJECT = String.raw`(?:(?:this(?: \w+)?|it)\s+)?(?:(?:is|also|still|currently)\s+){0,2}`;
/** It is matched past any bullet, number, box, heading mark, emphasis and emoji that open the sentence. */
const OPENING = new RegExp(
  String.raw`^(?:\[x\]|:\w+:|\d+[.)]|[^\p{L}\p{N}\x60"'“])*(?:note:[\s*_]*)?${SUBJECT}${KEYWORD}(?![\p{L}\p{N}])(.*)`,
  'iu',
);
/** What follows one of these is named for another reason. */
const ASIDE = /\b(?:see|cf|blocks|blocking|unblocks|relate[sd]|part of|unlike|not|none|nothing)\b/i;

const NAME = String.raw`[\w-]{1,39}/[\w.-]{1,100}`;
const REFERENCE = new RegExp(
  String.raw`(?:https?://[\w.:-]{1,100}/(?<linked>${NAME})/(?:issues|pull)/|(?<![\w.&-])(?:gh-|(?<named>${NAME}|[\w.-]{1,100})?#))(?<number>[1-9]\d{0,8})(?![a-z\d])`,
  'gi',
);
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;

/** Each one once. Quotes, code, HTML comments and what is struck out name none. A bare number is of `home`. */
export function dependenciesIn(body: string, home: Repository): Item[] {
  if (!/depend|blocke/i.test(body)) return [];
  const named: Item[] = [];
  /** Set after a keyword that stands alone, as a heading or a form's field does. Its blockers follow. */
  let isInList = false;
  for (const line of proseLines(unixLines(body)).map(asShown)) {
    const rests = line.split(/[.;!?]\s+|\s[|·•]\s/).flatMap((sentence) => OPENING.exec(sentence)?.[1] ?? []);
    if (rests.length > 0) {
      named.push(...rests.flatMap((rest) => referencesIn(rest, home)));
      isInList = !/[\p{L}\p{N}]/u.test(rests.at(-1) ?? '');
    } else if (isInList && (LIST_ITEM.test(line) || line.trim().search(REFERENCE) === 0)) {
      named.push(...referencesIn(line, home));
    } else if (line.trim() !== '') {
      isInList = false;
    }
  }
  return [...new Map(named.map((item) => [itemKey(item), item])).values()];
}

/** A link stands for its address, as its text may be a bare number of another repository. */
function asShown(line: string): string {
  return withoutHtmlComments(line)
    .replace(/~~[^~]*~~/g, '')
    .replace(/\[[^[\]]{0,300}\]\((https?:[^\s()]{1,300})\)/g, ' $1 ');
}

function referencesIn(text: string, home: Repository): Item[] {
  const references = [...text.matchAll(REFERENCE)];
  const words = text.replace(REFERENCE, (reference) => '#'.repeat(reference.length));
  const end = ASIDE.exec(words)?.index ?? Infinity;
  return references
    .filter(({ index }) => index < end)
    .map(({ groups: { linked, named, number } = {} }) => ({
      repository: linked ?? repositoryNamed(named, home),
      number: Number(number),
    }));
}

/** GitHub does not link `lib#7`, but whoever types it means a repository of the same owner. */
function repositoryNamed(name: string | undefined, home: Repository): Repository {
  if (!name || /^(?:issue|pr)$/i.test(name)) return home;
  return name.includes('/') ? name : `${ownerAndRepo(home).owner}/${name}`;
}
