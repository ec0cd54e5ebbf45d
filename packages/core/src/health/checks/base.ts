import type { Check } from '../../model/check.js';
import { plural } from '../../text/line.js';
import { healthCheck } from './check.js';
import { checksOn } from './heads.js';

export const base = healthCheck({
  finds: "A check fails on the tip of a followed repository's default branch.",
  hint: 'Fix the default branch first: pull requests fail with it, through no fault of theirs.',
  severity: 'warn',
  reads: ['tips'],
  judge: ({ tips }, view) =>
    tips.flatMap(({ repository, commit, url, checks }) => {
      const tip = { repository, checks: checks.filter(testsTheCommit), headRuns: [], hasMergeQueue: false };
      const { failed } = checksOn(tip, view);
      if (failed.length === 0) return [];
      const detail = `its default branch has ${plural(failed.length, 'failed check')}`;
      return { key: repository, detail, evidence: [url], repository, head: commit };
    }),
});

/** Scheduled and dispatched runs, the agents' among them, are shown on the tip too. They say nothing of it. */
function testsTheCommit({ run }: Check): boolean {
  return !run || run.event === 'push' || run.event === 'merge_group';
}
