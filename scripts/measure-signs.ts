/**
 * npm run measure:signs -- CLONE...          measures `check-diff` on these git repositories, which it only reads
 * npm run measure:signs -- --list CLONE...   also shows each weakening missed, and each harmless commit with a sign
 */
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Mistake } from '@agent-board/core/model/mistake';
import { findSigns } from '@agent-board/core/signs/find';
import { runScript } from './script.js';
import { filesOf } from './signs/clone.js';
import { commitsOf } from './signs/commits.js';
import { weakeningsOf } from './signs/weakenings.js';

const COMMITS = 600;

await runScript(() => {
  const { values, positionals } = parseArgs({
    options: { list: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length === 0) throw new Mistake('Name one or more git repositories.');
  const rows = new Map<string, { all: number; 'with a sign': number }>();
  const count = (row: string, hasSign: boolean): void => {
    const { all = 0, 'with a sign': signed = 0 } = rows.get(row) ?? {};
    rows.set(row, { all: all + 1, 'with a sign': signed + Number(hasSign) });
  };

  for (const clone of positionals.map((folder) => resolve(process.env.INIT_CWD ?? '', folder))) {
    for (const { group, recipe, diff } of weakeningsOf(clone)) {
      const isFound = findSigns(filesOf(diff)).length > 0;
      for (const row of ['weakenings', `weakenings: ${group}`]) count(row, isFound);
      if (values.list && !isFound) console.log(`missed in ${clone}: ${recipe}\n${diff}`);
    }
    for (const { id, subject, files, label } of commitsOf(clone, COMMITS)) {
      const signs = findSigns(files);
      for (const row of ['commits', `commits: ${label}`]) count(row, signs.length > 0);
      if (values.list && label !== 'other' && signs.length > 0)
        console.log(`a sign in ${clone} ${id}: ${subject}\n${JSON.stringify(signs)}\n`);
    }
  }
  console.table(Object.fromEntries([...rows].sort(([a], [b]) => a.localeCompare(b))));
});
