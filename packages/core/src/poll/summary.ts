/** The poll's job summary: the page, with this pass's errors and steps. */
import type { Decision, Step } from '../model/decision.js';
import { itemKey, itemRef, type Item } from '../model/item.js';
import { cut, plural } from '../text/line.js';
import { inline, link, table } from '../text/markdown.js';
import type { PageContent } from './page/content.js';
import { headline, itemUrl, listsOf, sectionsOf } from './page/markdown.js';
import { isOtherPeoples, spendInWords, type PollReport } from './report.js';

const WORDS: Record<Exclude<Step, 'wait' | 'skip'>, [done: string, previewed: string]> = {
  merge: ['Merged', 'Would merge'],
  update: ['Updated the branch', 'Would update the branch'],
  rerun: ['Re-ran checks', 'Would re-run checks'],
  fix: ['Started a fix round', 'Would start a fix round'],
  rebase: ['Started a rebase round', 'Would start a rebase round'],
  continue: ['Continued the work', 'Would continue the work'],
  answer: ['Passed on the answer', 'Would pass on the answer'],
  refund: ['Gave a round back', 'Would give a round back'],
  retitle: ['Retitled', 'Would retitle'],
  retarget: ['Retargeted', 'Would retarget'],
  triage: ['Started a triage', 'Would start a triage'],
  research: ['Started research', 'Would start research'],
  implement: ['Started implementing', 'Would start implementing'],
  plan: ['Started a plan', 'Would start a plan'],
  review: ['Started a review', 'Would start a review'],
  reply: ['Replied', 'Would reply'],
  cancel: ['Cancelled', 'Would cancel'],
  close: ['Closed', 'Would close'],
  lock: ['Locked', 'Would lock'],
  'needs-human': ['Handed to a person', 'Would hand it to a person'],
};

/** A summary holds 1 MiB. The report has every row. */
const MAX_ROWS = 400;
const MAX_ENTRIES = 800;
const MAX_REASON = 400;
const MAX_TITLE = 80;

export function summaryOf(report: PollReport, serverUrl: string): string {
  const followed = report.decisions.filter((decision) => !isOtherPeoples(decision));
  const steps = followed.filter(({ step }) => step !== 'wait' && step !== 'skip');
  // Such as a comment of the operator's that waits for its run.
  const onThePage = new Set(report.page.entries.map(itemKey));
  const unlisted = followed.filter(
    (decision) => !steps.includes(decision) && !onThePage.has(itemKey(decision)),
  );

  const ref = (item: Item): string => link(itemRef(item), itemUrl(item, serverUrl));
  const what = (decision: Decision): string[] => [
    `${ref(decision)} ${inline(cut(decision.title ?? '', MAX_TITLE))}`.trim(),
    happened(decision, report.apply),
    inline(cut(decision.reason, MAX_REASON)),
  ];
  const errors = report.errors.map(({ repository, number, message }) => [
    number === undefined ? inline(repository) : ref({ repository, number }),
    inline(cut(message, MAX_REASON)),
  ]);

  const others = report.decisions.length - followed.length;
  const tally = [
    `${plural(steps.length, 'step')}${report.apply ? '' : ' due'}, ${headline(report.page)}.`,
    others > 0 && `Not followed: ${plural(others, 'pull request')} by other authors.`,
    followed.length === 0 && others > 0 && 'To follow an author, name them in `agents`.',
  ];
  const page = { ...report.page, spend: report.spend && spendInWords(report.spend) };
  return [
    `## agent-board poll${report.apply ? '' : ': preview'}`,
    !report.apply && '> [!NOTE]\n> Nothing was written. Set `apply: true` to take these steps.',
    ...report.warnings.map((warning) => `> [!WARNING]\n> ${inline(warning)}`),
    tally.filter(Boolean).join(' '),
    section('Errors', ['Where', 'Error'], errors),
    ...sectionsOf(page, { serverUrl, listed: longestList(page), elsewhere: 'the report' }),
    section('Steps', ['Item', 'Step', 'Why'], [...steps, ...unlisted].map(what)),
    report.notes
      .slice(0, MAX_ROWS)
      .map((note) => `- ${inline(cut(note, MAX_REASON))}`)
      .join('\n'),
    `<sub>${plural(report.cost.requests, 'request')}, ${plural(report.cost.points, 'GraphQL point')}. Next pass due at ${report.next_due}.</sub>`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The longest lists that leave half of the summary to the rest. */
function longestList(page: PageContent): number {
  const count = (longest: number): number => listsOf(page, longest).flatMap(({ shown }) => shown).length;
  return [1000, 200, 50, 20].find((longest) => count(longest) <= MAX_ENTRIES) ?? 10;
}

function section(title: string, header: string[], rows: string[][]): string | undefined {
  if (rows.length === 0) return undefined;
  const more = rows.length > MAX_ROWS ? `\n\nAnd ${rows.length - MAX_ROWS} more, in the report.` : '';
  return `### ${title}\n\n${table(header, rows.slice(0, MAX_ROWS))}${more}`;
}

function happened({ step, result, on }: Decision, apply: boolean): string {
  if (step === 'wait' || step === 'skip') return on ? `Waits for ${inline(on)}` : 'Left as it is';
  if (step === 'merge' && result && result !== 'merged') return 'Added to the merge queue';
  const words = WORDS[step][apply ? 0 : 1];
  return result === 'may have started' ? `${words}, perhaps` : link(words, result);
}
