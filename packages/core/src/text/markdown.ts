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
  const open = openFence(prose);
  return open ? `${prose}\n${open}` : prose;
}

/** The fence, with its indent, that is still open at the end. */
function openFence(markdown: string): string | undefined {
  let open: string | undefined;
  for (const line of markdown.split('\n')) {
    const fence = /^ {0,3}(?:`{3,}|~{3,})/.exec(line)?.[0];
    if (!fence) continue;
    const rest = line.slice(fence.length);
    if (open === undefined) {
      const isCodeSpan = fence.endsWith('`') && rest.includes('`');
      if (!isCodeSpan) open = fence;
    } else if (fence.trim().startsWith(open.trim()) && rest.trim() === '') {
      open = undefined;
    }
  }
  return open;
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
