/** The report of spend for people, and as the rows of a spreadsheet. */
import { cut, dollars, oneLine, plural } from '../../../text/line.js';
import { WORK_OUTCOMES, type WorkOutcome } from './expenses.js';
import type { SpendFigures, SpendGroup, SpendOverview, Tally } from './spend.js';

const OUTCOME_WORDS: Record<WorkOutcome, string> = {
  merged: 'Merged',
  open: 'Still open',
  stopped: 'Stopped for a person',
  closed: 'Closed with no merge',
  other: 'Triage, research, supervisor',
  unknown: 'Outcome unknown',
};

const BAR_WIDTH = 16;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const MAX_TITLE = 60;

interface Column {
  heading: string;
  cell: (group: SpendGroup) => string | number;
  alignsLeft?: true;
}

/** Each block's first line is its heading. */
export function spendBlocks(report: SpendOverview, { bars }: { bars: boolean }): string[][] {
  const { total, groups, since } = report;
  if (total.runs === 0) return [[`No agent run was found since ${since}.`]];
  const outcomes = WORK_OUTCOMES.filter((outcome) => total.outcomes[outcome].runs > 0).map((outcome) => {
    const tally = total.outcomes[outcome];
    return [OUTCOME_WORDS[outcome], String(tally.runs), recorded(tally), charged(tally)];
  });
  const columns = columnsOf(report, bars);
  const rows = groups.map((group) => columns.map(({ cell }) => String(cell(group))));
  return [
    [
      `${plural(total.runs, 'run')} since ${since}: ${recorded(total)} recorded, ${charged(total)} charged`,
      mergesInWords(total),
      ...gapsInWords(total),
    ],
    aligned([['Work', 'Runs', 'Recorded', 'Charged'], ...outcomes], [true]),
    aligned(
      [columns.map(({ heading }) => heading), ...rows],
      columns.map(({ alignsLeft }) => alignsLeft),
    ),
  ];
}

function mergesInWords(total: SpendFigures): string {
  const known = total.outcomes.unknown.runs > 0 ? ' known to be' : '';
  const merges = `${plural(total.mergedPullRequests, 'pull request')}${known} merged`;
  if (total.mergedPullRequests === 0) return `${merges}.`;
  if (total.usdPerMerge === null) return `${merges}, at an unknown cost.`;
  const leftOut = total.outcomes.merged.unchargedRuns > 0 ? ' that has a charge' : '';
  return `${merges}, at ${perMerge(total)} for each${leftOut}.`;
}

function gapsInWords({ unpricedRuns, mentionRounds, partialRuns, unchargedRuns }: Tally): string[] {
  const gaps: [count: number, what: string, meaning: string][] = [
    [
      partialRuns,
      'partial run',
      'the cost is at least what is recorded, and no less than the budget is charged',
    ],
    [unpricedRuns - unchargedRuns, 'unpriced run', 'no cost is on record, so the budget is charged'],
    [
      unchargedRuns - mentionRounds,
      'unpriced run',
      'no cost is on record, and no pool has a budgetUsd to charge',
    ],
    [mentionRounds, 'unpriced round', 'called by mention, and paid for elsewhere'],
  ];
  const lines = gaps.flatMap(([count, what, meaning]) =>
    count > 0 ? `${plural(count, what)}: ${meaning}.` : [],
  );
  return lines.length > 0 ? [...lines, 'A + marks a sum that leaves out a cost that is not known.'] : [];
}

function columnsOf({ by, groups }: SpendOverview, bars: boolean): Column[] {
  const most = groups.reduce((usd, { chargedUsd }) => Math.max(usd, chargedUsd ?? 0), 0);
  const bar: Column = { heading: '', cell: ({ chargedUsd }) => barOf(chargedUsd, most), alignsLeft: true };
  const ofItem: Column[] = [
    { heading: 'Outcome', cell: ({ outcome = '' }) => outcome, alignsLeft: true },
    { heading: 'Title', cell: ({ title = '' }) => cut(oneLine(title), MAX_TITLE), alignsLeft: true },
  ];
  const ofMany: Column[] = [
    { heading: 'Merged', cell: ({ mergedPullRequests }) => mergedPullRequests },
    { heading: 'Each', cell: perMerge },
    { heading: 'Stopped', cell: ({ outcomes }) => charged(outcomes.stopped) },
    { heading: 'Closed', cell: ({ outcomes }) => charged(outcomes.closed) },
  ];
  return [
    {
      heading: by.replace(/^./, (first) => first.toUpperCase()),
      cell: ({ key }) => oneLine(key),
      alignsLeft: true,
    },
    { heading: 'Runs', cell: ({ runs }) => runs },
    { heading: 'Unpriced', cell: ({ unpricedRuns }) => unpricedRuns },
    { heading: 'Partial', cell: ({ partialRuns }) => partialRuns },
    { heading: 'Recorded', cell: recorded },
    { heading: 'Charged', cell: charged },
    ...(bars && most > 0 ? [bar] : []),
    ...(by === 'item' ? ofItem : ofMany),
  ];
}

function recorded({ recordedUsd, unpricedRuns, partialRuns }: Tally): string {
  return amount(recordedUsd, unpricedRuns + partialRuns > 0);
}

function charged({ runs, chargedUsd, unchargedRuns }: Tally): string {
  return runs === 0 ? '-' : amount(chargedUsd, unchargedRuns > 0);
}

function perMerge({ mergedPullRequests, usdPerMerge }: SpendFigures): string {
  return mergedPullRequests === 0 ? '-' : amount(usdPerMerge, false);
}

function amount(usd: number | null, isAtLeast: boolean): string {
  return usd === null ? 'unknown' : `${dollars(usd)}${isAtLeast ? '+' : ''}`;
}

/** The smallest charge still shows. */
function barOf(usd: number | null, most: number): string {
  const eighths = Math.ceil(((usd ?? 0) / most) * BAR_WIDTH * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + (EIGHTHS[eighths % 8] ?? '');
}

function aligned(rows: readonly string[][], alignsLeft: readonly (true | undefined)[]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  const padded = (cell: string, column: number): string =>
    cell[alignsLeft[column] ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

type Cell = string | number | null | undefined;

/** The headings, and a row for each group. It has no row of totals, which a sum of a column would count twice. */
export function spendRows({ by, groups }: SpendOverview): Cell[][] {
  const ofItem = by === 'item' ? (['title', 'url', 'outcome'] as const) : [];
  const fields = [
    ...ofItem,
    ...(['runs', 'unpricedRuns', 'mentionRounds', 'partialRuns', 'unchargedRuns'] as const),
    ...(['recordedUsd', 'chargedUsd', 'mergedPullRequests', 'usdPerMerge'] as const),
  ];
  return [
    [by, ...fields, ...WORK_OUTCOMES.map((outcome) => `${outcome}Usd`)],
    ...groups.map((group) => [
      group.key,
      ...fields.map((field) => group[field]),
      ...WORK_OUTCOMES.map((outcome) => group.outcomes[outcome].chargedUsd),
    ]),
  ];
}
