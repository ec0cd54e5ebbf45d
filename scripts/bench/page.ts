/** The figures, for a terminal and for the manual. */
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, type } from 'node:os';
import { table } from '@agent-board/core/text/markdown';
import { withSection } from '../section.js';
import type { Figure, Result } from './figure.js';

const PAGE = 'docs/performance.md';

export function machine(): string {
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? 'an unknown processor'}`;
  return `Node ${process.versions.node} on ${type()}, ${processor}, with a load average of ${loadavg()[0]?.toFixed(1) ?? '0'} at the start`;
}

export function print({ work, figures }: Result): void {
  console.log(`\n${work}`);
  for (const figure of figures) {
    const line = `  ${figure.what.padEnd(48)}${figure.measured.padStart(11)}   ${verdict(figure)}`;
    console.log(line.replaceAll('`', "'").trimEnd());
  }
}

export function writePage(results: Result[], measuredWith: string): void {
  const rows = results.map(({ work, figures }) => [work, figures.map(inManual).join('; ')]);
  const content = `${table(['Work', 'Measured'], rows)}\n\nMeasured with ${measuredWith}.`;
  writeFileSync(PAGE, withSection(readFileSync(PAGE, 'utf8'), 'figures', { path: PAGE, content }));
  console.log(`\nwrote ${PAGE}`);
}

/** The manual names a target only where it is missed. */
function inManual(figure: Figure): string {
  const missed = figure.target?.holds === false ? ` (${verdict(figure)})` : '';
  return `${figure.what}: ${figure.measured}${missed}`;
}

function verdict({ target }: Figure): string {
  if (!target) return '';
  return target.holds ? target.text : `${target.text}: MISSED`;
}
