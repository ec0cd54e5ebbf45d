/** One message a pass, with what has newly come to need a person. */
import type { PageEntry } from '../../formats/page.js';
import { itemRef } from '../../model/item.js';
import { slackText } from '../../slack.js';
import { disarm } from '../../text/disarm.js';
import { cut, oneLine, plural } from '../../text/line.js';
import { webAddress } from '../../text/markdown.js';
import { itemUrl, personOf } from './markdown.js';

const MAX_ENTRIES = 20;
const MAX_DETAIL = 200;

/** `elsewhere` is the address of the page, or of the run. */
export function slackMessage(news: readonly PageEntry[], serverUrl: string, elsewhere?: string): string {
  const stopsFirst = news.toSorted((a, b) => Number(b.byStep ?? false) - Number(a.byStep ?? false));
  const lines = stopsFirst.slice(0, MAX_ENTRIES).map((entry) => {
    const { todo = '', title = '', detail = '' } = entry;
    const what = `• *${text(todo)}:* ${slackLink(itemRef(entry), itemUrl(entry, serverUrl))} ${text(title)}`;
    return `${what.trimEnd()}\n    for ${text(personOf(entry))}: ${text(cut(detail, MAX_DETAIL))}`;
  });
  const more = news.length > MAX_ENTRIES ? [`And ${news.length - MAX_ENTRIES} more.`] : [];
  const heading = `${slackLink('agent-board', elsewhere)}: ${plural(news.length, 'new thing needs', 'new things need')} a person`;
  return [heading, ...lines, ...more].join('\n');
}

/** Slack has no escape for a backtick, and three of them would turn the entries that follow into code. */
function text(foreign: string): string {
  return slackText(disarm(oneLine(foreign)).replaceAll('`', "'"));
}

function slackLink(words: string, url: string | undefined): string {
  const address = webAddress(url);
  return address ? `<${slackText(address)}|${text(words)}>` : text(words);
}
