/** An answer's first line `Title: ...`, which names its pull request. */

/** Also as a heading, a list item or a quotation, with emphasis around the word or the whole line. */
const LABEL = /^[\s\ufeff#>-]*([*_`]{0,3}) ?(?:(?:PR|pull request) )?title[ \t]*([*_`]{0,3})[ \t]*[:：]/i;
const WRAPPED = /^(\*{1,2}|_{1,2}|[`"'])((?:(?!\1).)+)\1$|^“(.+)”$/;

export function splitTitle(answer: string): { title: string; rest: string } {
  const [label, opening = '', closing] = LABEL.exec(answer) ?? [];
  if (!label) return { title: '', rest: answer };
  const [line = ''] = answer.slice(label.length).split('\n', 1);
  const open = closing ? '' : opening;
  const text = line.trim();
  const bare = (
    line.startsWith(open) ? text.slice(open.length) : text.endsWith(open) ? text.slice(0, -open.length) : text
  ).trim();
  return { title: bare.replace(WRAPPED, '$2$3'), rest: answer.slice(label.length + line.length) };
}
