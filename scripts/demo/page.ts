/** Shows the page's Markdown in a terminal: all its words, without the markup and the addresses. */
import { fromInline } from '@agent-board/core/text/markdown';
import { withoutHtmlComments } from '@agent-board/core/text/quote';
import { say } from './screen.js';

const EDGE = '| ';

export function showPage(markdown: string): void {
  const lines = withoutHtmlComments(markdown).split('\n');
  for (const line of lines.filter(Boolean)) {
    const [first = '', ...details] = line.split('<br>').map(plain);
    const isHeading = line.startsWith('### ');
    if (isHeading || line.startsWith('<sub>')) say('', EDGE);
    say(isHeading ? first.toUpperCase() : first, EDGE, `${EDGE}  `);
    for (const detail of details) say(detail, `${EDGE}  `, `${EDGE}  `);
  }
}

function plain(markdown: string): string {
  return fromInline(markdown.replace(/\[(.*?)\]\(\S*?\)/g, '$1').replace(/^#+ |\*\*|<.*?>/g, ''));
}
