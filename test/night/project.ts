/** The repository that is worked on: its rules, its CI, and which of its pull requests conflict. */
import { MINUTE, SECOND, type Repository, type Run, type Simulator } from '@agent-board/simulator';
import { WORKFLOWS } from '../../scripts/workflows.js';
import { SAID } from './tickets.js';
import type { Process } from './timeline.js';

export const CI = 'CI';
export const CI_TAKES = 4 * MINUTE;

export const CI_FILE = {
  path: `${WORKFLOWS}/ci.yml`,
  text: `name: ${CI}
on:
  pull_request:
  push:
    branches: [main]
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - run: npm test
`,
};

/** Its base is strict: a head must be green and up to date. */
export function createProject(sim: Simulator): Repository {
  return sim.repository('acme/shop', { git: true }).ruleset({ requiredChecks: ['test'], strict: true });
}

export function* runTests(run: Run, job: string): Process {
  run.job(job, 'in_progress');
  yield CI_TAKES;
  const [broken] = [...run.commit.tree].find(([, bytes]) => bytes.includes(SAID.bug)) ?? [];
  const log = broken && `FAIL ${broken}\n${SAID.failure} in ${broken}\n`;
  run.job(job, broken ? 'failure' : 'success', { seconds: CI_TAKES / SECOND, log });
}

/** The simulator is told of conflicts. Here every change to a shared file is at its end, so any two collide. */
export function markConflicts({ pullRequests, tip }: Repository): void {
  for (const pr of pullRequests.filter(({ state }) => state === 'open')) {
    const incoming = tip.history.slice(0, tip.history.indexOf(pr.mergeBase));
    pr.conflict(pr.files.some((path) => incoming.some(({ changes }) => changes.has(path))));
  }
}
