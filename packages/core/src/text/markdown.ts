import { disarm } from './disarm.js';
import { oneLine } from './line.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** An underscore within a word is no emphasis. */
const INLINE_MARKUP = /[\\`*[\]|~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g;

/** Foreign text within a line or a table cell. It renders as the text that it is. */
export function inline(text: string): string {
  return disarm(oneLine(text))
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? character)
    .replace(INLINE_MARKUP, '\\$&')
    .replace(/^(?:[-+=]|#(?!\d))/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** What `inline` was given, as plain text again. */
export function fromInline(markdown: string): string {
  return markdown
    .replace(/\\(\W|_)/g, '$1')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
}

/** GitHub's pages show this as an age, such as "3 days ago", so the text need not change. Others show the time. */
export function relativeTime(at: number): string {
  const time = new Date(at).toISOString();
  return `<relative-time datetime="${time.slice(0, 19)}Z">${time.slice(0, 16).replace('T', ' ')} UTC</relative-time>`;
}

export function code(text: string): string {
  return `\`${disarm(oneLine(text)).replaceAll('`', "'") || ' '}\``;
}

/** Others choose some addresses, such as a check's, so one that is not for the web gives plain text. */
export function link(text: string, url: string | null | undefined): string {
  const address = webAddress(url);
  return address ? `[${inline(text)}](${address})` : inline(text);
}

/** An http or https address with nothing in it that could end a link, a cell or a line. */
export function webAddress(url: string | null | undefined): string | undefined {
  if (!url || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return undefined;
  const address = new URL(url);
  address.username = address.password = '';
  return address.href.replace(
    /[()<>|`\\"' @]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** Foreign lines, shown as they are. With no backtick left in them, nothing can close the fence. */
export function fenced(text: string, info = 'text'): string {
  return `\`\`\`${info}\n${disarm(text).replaceAll('`', "'").trimEnd()}\n\`\`\``;
}

/** An agent's prose, to be posted as the bot. Ordinary Markdown stays; whatever a program would obey does not. */
export function defuse(text: string): string {
  const prose = disarm(text)
    // An entity could spell a mention or a closing keyword.
    .replace(/&(?=#|commat;|num;)/g, '&amp;')
    // These open raw HTML that hides all that follows, our own footer included.
    .replace(/<(?=[?]|![a-z[]|(?:script|style|textarea)\b)/gi, '&lt;')
    .trimEnd();
  const open = prose.split('\n').reduce(fenceAfter, undefined);
  return open ? `${prose}\n${open}` : prose;
}

/** The fence, with its indent, that is open after this line. `open` is the one that was before it. */
export function fenceAfter(open: string | undefined, line: string): string | undefined {
  const fence = /^ {0,3}(?:`{3,}|~{3,})/.exec(line)?.[0];
  if (!fence) return open;
  const rest = line.slice(fence.length);
  if (open !== undefined)
    return fence.trim().startsWith(open.trim()) && rest.trim() === '' ? undefined : open;
  const isCodeSpan = fence.endsWith('`') && rest.includes('`');
  return isCodeSpan ? undefined : fence;
}

const LIST_MARKER = /^ {0,3}(?:[-*+]|\d{1,9}[.)]) +(?=```|~~~)/;
const HTML_OPENING = /<(?:!--|(pre|code|blockquote)[\s>])/gi;

/** The lines as they are, but empty where one begins in a quote, in a block of code or in an HTML comment. */
export function proseLines(markdown: string): string[] {
  let fence: string | undefined;
  let htmlEnd: string | undefined;
  let inParagraph = false;
  return markdown.split('\n').map((line) => {
    const wasInBlock = fence !== undefined || htmlEnd !== undefined;
    if (htmlEnd === undefined) fence = fenceAfter(fence, fence ? line : line.replace(LIST_MARKER, ''));
    // An indent makes code only where it does not go on with a paragraph.
    const isSetOff = line.trimStart().startsWith('>') || (!inParagraph && /^(?: {4}| {0,3}\t)/.test(line));
    const isProse = !wasInBlock && fence === undefined && !isSetOff;
    if (isProse || htmlEnd !== undefined) htmlEnd = htmlEndAfter(htmlEnd, line);
    inParagraph = isProse && line.trim() !== '';
    return isProse ? line : '';
  });
}

/** What will close the HTML that is open after this line. `awaited` would close what was open before it. */
function htmlEndAfter(awaited: string | undefined, line: string): string | undefined {
  const text = `${line.replace(/`[^`]*`/g, '').toLowerCase()} `;
  if (awaited !== undefined && !text.includes(awaited)) return awaited;
  const opening = [...text.matchAll(HTML_OPENING)].at(-1);
  if (!opening) return undefined;
  const end = opening[1] ? `</${opening[1]}>` : '-->';
  return text.includes(end, opening.index) ? undefined : end;
}

/** A node's label, with its quotation marks. Anything that Mermaid could take for syntax is an entity. */
export function mermaidLabel(text: string): string {
  const label = disarm(oneLine(text)).replace(
    /[^\p{L}\p{N} .,/_'-]/gu,
    (character) => `#${character.codePointAt(0) ?? 0};`,
  );
  return `"${label || ' '}"`;
}

/** Cells are Markdown: pass foreign text through `inline`, `code` or `link` first. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const cell = (markdown: string): string => markdown.replace(/\r\n?|\n/g, ' ').replace(/(?<!\\)\|/g, '\\|');
  return [header, header.map(() => '---'), ...rows]
    .map((row) => `| ${row.map(cell).join(' | ')} |`)
    .join('\n');
}
