/** JSON with a comment beside each setting, which the readers of settings take as they do plain JSON. */

const MAX_VALUE_WIDTH = 90;

class Commented {
  constructor(
    readonly value: unknown,
    readonly comment: string,
  ) {}
}

/** A key whose value is `undefined` is left out, with its comment. */
export function commented(value: unknown, comment: string): Commented | undefined {
  return value === undefined ? undefined : new Commented(value, comment);
}

export function commentedJson(settings: object): string {
  return `${spread(settings).join('\n')}\n`;
}

function linesOf(value: unknown): string[] {
  const line = inline(value);
  return isNested(value) && (hasComment(value) || line.length > MAX_VALUE_WIDTH) ? spread(value) : [line];
}

function spread(value: object): string[] {
  const lines = membersOf(value).flatMap(([key, member], index, all) => {
    const isCommented = member instanceof Commented;
    const text = key + linesOf(isCommented ? member.value : member).join('\n');
    const [first = '', ...rest] = (index < all.length - 1 ? `${text},` : text).split('\n');
    return [isCommented ? `${first} // ${member.comment}` : first, ...rest];
  });
  const indented = lines.map((line) => `  ${line}`);
  return Array.isArray(value) ? ['[', ...indented, ']'] : ['{', ...indented, '}'];
}

function inline(value: unknown): string {
  if (!isNested(value)) return JSON.stringify(value);
  const members = membersOf(value).map(([key, member]) => key + inline(member));
  if (Array.isArray(value)) return `[${members.join(', ')}]`;
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** Each with what stands before it: its key or, in a list, nothing. */
function membersOf(value: object): [string, unknown][] {
  return Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => [Array.isArray(value) ? '' : `${JSON.stringify(key)}: `, member]);
}

function hasComment(value: unknown): boolean {
  return value instanceof Commented || (isNested(value) && Object.values(value).some(hasComment));
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
