import { fileURLToPath } from 'node:url';
import { Simulator } from '@agent-board/simulator';
import { afterEach, beforeEach } from 'vitest';
import { Runner } from './runner.js';

export const POLL = 'agent-board-poll.yml';
export const SUPERVISOR = 'agent-board-supervisor.yml';
export const AGENT = `sh ${fileURLToPath(new URL('agent.sh', import.meta.url))}`;

const CI =
  'name: CI\non: { pull_request: null }\njobs: { ci: { runs-on: ubuntu-latest, steps: [{ run: sh test.sh }] } }\n';

/** A new simulator for each test of the file. */
export let sim: Simulator;
beforeEach(async () => {
  sim = new Simulator({ realTime: true });
  await sim.listen();
});
afterEach(() => sim.close());

/** A private repository with CI, whose one test wants the answer 42. */
export function project(name: string, plan: 'free' | 'paid' = 'paid'): Runner {
  return new Runner(sim, sim.repository(name, { private: true, git: true, plan })).commit({
    '.github/workflows/ci.yml': CI,
    'test.sh': 'grep -qx 42 answer.txt\n',
  });
}

export function ended(name: string, conclusion = 'success', display_title = name): object {
  return { action: 'completed', workflow_run: { name, conclusion, display_title } };
}

export function commented(login: string, body: string, issue: object = {}): object {
  const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
  const author_association = login === 'stranger' ? 'NONE' : 'MEMBER';
  return { action: 'created', issue, comment: { body, user, author_association } };
}

/** Uploads of artifacts aside. */
export function writers(): (string | null)[] {
  return [...new Set(sim.writes.filter(({ write }) => write).map(({ account }) => account))];
}
