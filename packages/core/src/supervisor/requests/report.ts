/** What the executor did, for programs, for the step's log and for the job summary. */
import type { BatchSource, LogLine } from '../../formats/log-entry.js';
import type { Cost } from '../../github/client/meter.js';
import { itemRef } from '../../model/item.js';
import { code, inline, link, table } from '../../text/markdown.js';
import { BATCH_OUTCOMES, type BatchOutcome, type Execution } from './pass.js';

export interface ExecuteReport {
  schema: 'agent-board/execute/v1';
  apply: boolean;
  /** The worst of its batches'. */
  outcome: BatchOutcome;
  batches: Execution[];
  /** What was done outside any batch: verifications, escalations, the dashboard. */
  notes: string[];
  /** What went wrong outside any batch. */
  errors: string[];
  cost: Cost;
}

export function reportOf(
  parts: Pick<ExecuteReport, 'apply' | 'batches' | 'notes' | 'errors' | 'cost'>,
): ExecuteReport {
  const outcome =
    BATCH_OUTCOMES.findLast((one) => parts.batches.some((batch) => batch.outcome === one)) ?? 'none';
  return { schema: 'agent-board/execute/v1', outcome, ...parts };
}

export function logUrlOf({ batches }: ExecuteReport): string | undefined {
  return batches.find(({ logUrl }) => logUrl)?.logUrl;
}

/** Each is a reason for the step to fail. */
export function failuresOf({ batches, errors }: ExecuteReport): string[] {
  return [...batches.filter(({ reason }) => reason).map(verdictOn), ...errors];
}

/** One line a request. */
export function requestLines({ batches }: ExecuteReport): string[] {
  return batches.flatMap(({ lines }) =>
    lines.map((line) => {
      const words = [line.action, line.item && itemRef(line.item), line.detail && `(${line.detail})`];
      const url = linkOf(line);
      return `${words.filter(Boolean).join(' ')}: ${resultOf(line)}${url ? `, ${url}` : ''}`;
    }),
  );
}

/** It names the requests and holds none of their text, since a run's page may have more readers than their issue. */
export function executeSummary(report: ExecuteReport): string {
  const preview = !report.apply && 'This is a preview: nothing was written.';
  const batches = report.batches.length > 0 ? report.batches.flatMap(batchSummary) : ['No request was made.'];
  return [
    '## Supervisor requests',
    preview,
    ...batches,
    ...report.notes.map(inline),
    ...report.errors.map(inline),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function batchSummary(batch: Execution): string[] {
  const { source, lines, logUrl } = batch;
  const links = [
    source.from === 'agent' && source.url && link('Result', source.url),
    logUrl && link('Log entry', logUrl),
  ];
  const rows = lines.map((line, index) => [
    String(index + 1),
    code(line.action),
    inline([line.item && itemRef(line.item), line.detail].filter(Boolean).join(': ')),
    link(resultOf(line), linkOf(line)),
  ]);
  return [
    // Our own words, in which backticks mark names.
    inline(verdictOn(batch).replaceAll('`', '')),
    rows.length > 0 ? table(['#', 'Request', 'Target', 'Result'], rows) : '',
    links.filter(Boolean).join(' · '),
  ];
}

function verdictOn({ source, outcome, reason = '' }: Execution): string {
  const verdicts: Record<BatchOutcome, string> = {
    none: 'asks for nothing.',
    previewed: 'would be applied.',
    done: 'was applied.',
    refused: `was refused, and none of it applied: ${reason}`,
    failed: `failed: ${reason}`,
  };
  return `${nameOf(source)} ${verdicts[outcome]}`;
}

function nameOf({ from }: BatchSource): string {
  return from === 'health' ? "The health report's batch" : "The agent's batch";
}

function resultOf(line: LogLine): string {
  if (line.state === 'failed') return `failed (${line.cause})`;
  return line.state === 'starting' ? 'would be applied' : line.state;
}

function linkOf(line: LogLine): string | undefined {
  return line.state === 'done' ? line.link : undefined;
}
