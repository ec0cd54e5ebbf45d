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

export function writeSection(section: string, content: string): void {
  writeFileSync(PAGE, withSection(readFileSync(PAGE, 'utf8'), section, { path: PAGE, content }));
  console.log(`\nwrote ${PAGE}`);
}

export function resultTable(results: Result[]): string {
  const rows = results.flatMap(({ work, figures }) =>
    figures.map((figure, index) => [index === 0 ? work : '', figure.what, inManual(figure)]),
  );
  return table(['Work', 'Figure', 'Measured'], rows);
}

/** The manual names a target only where it is missed. */
export function inManual(figure: Figure): string {
  return figure.target?.holds === false ? `${figure.measured} (${verdict(figure)})` : figure.measured;
}

function verdict({ target }: Figure): string {
  if (!target) return '';
  return target.holds ? target.text : `${target.text}: MISSED`;
}
