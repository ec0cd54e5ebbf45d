import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { runGoal, type GoalReport, type Host } from '@agent-board/goal/run-goal';
import type { GoalOptions } from '@agent-board/goal/settings';
import { Folder } from '@agent-board/goal/store/folder';
import { readState, type State } from '@agent-board/goal/store/state';
import type { RealAgent } from './agents.js';
import { serveModel, type Move } from './model.js';

export interface Stage {
  work: string;
  home: string;
  requests: string[];
  warnings: string[];
  run: (options?: Partial<GoalOptions>, host?: Partial<Host>) => Promise<GoalReport>;
  state: () => State | undefined;
}

/** An empty home, a new repository, a dummy key, and a model that makes these moves. */
export async function stage(
  context: TestContext,
  agent: RealAgent,
  moves: Move[],
  variables: Record<string, string> = {},
): Promise<Stage> {
  const root = mkdtempSync(join(tmpdir(), 'agent-board-real-'));
  const [work, home] = [join(root, 'work'), join(root, 'home')];
  mkdirSync(home);
  execFileSync('git', ['init', '-q', '-b', 'main', work]);
  const model = await serveModel(moves);
  context.after(() => {
    model.close();
    rmSync(root, { recursive: true, force: true });
  });
  const { options: own, env: keys } = agent.start(model.url);
  const env = { PATH: process.env.PATH, HOME: home, ...keys, ...variables };
  const warnings: string[] = [];
  const log = {
    info: (line: string) => context.diagnostic(line),
    warn: (line: string) => void warnings.push(line),
  };
  const settings = {
    workingDirectory: work,
    task: 'Mend the parser.',
    backoff: 0,
    deadlineMinutes: 2,
    ...own,
  };
  return {
    work,
    home,
    warnings,
    requests: model.requests,
    run: (options, host) => runGoal({ ...settings, ...options }, { env, log, ...host }),
    state: () => readState(new Folder(work)),
  };
}
