/** What the tests of a whole supervisor's run set up, and read afterwards. */
import { ACTIONS_BOT, type Run, type SimulatorOptions } from '@agent-board/simulator';
import { BOT, OPERATOR } from '../cast.js';
import { Scene } from '../scene.js';

/** Nothing wakes the agent but what a test adds: there is no sweep, and no complaint about what is unset. */
export function supervised(options?: SimulatorOptions): Scene {
  const scene = new Scene({}, options).supervise({ sweepHours: 0, checks: { unset: 'off' } });
  scene.requests.lock(OPERATOR);
  return scene;
}

/** Makes `held` fail, for which there is no nudge. */
export function longHeld(scene: Scene) {
  return scene.open().label('needs-human', BOT, scene.ago(13));
}

/** Makes `approved` and `unqueued` fail. */
export function unlanded(scene: Scene) {
  return scene.open().check('ci').approve('operator', scene.ago(3));
}

/** A job's variables, with a workflow token that has only the permissions that the manual asks for. */
export function environmentOf(scene: Scene, run: Run) {
  const reads = ['actions', 'checks', 'contents', 'issues', 'pull_requests', 'statuses'];
  const permissions = Object.fromEntries(reads.map((name) => [name, 'read' as const]));
  return { ...scene.sim.runnerEnvironment(run), GITHUB_TOKEN: scene.sim.token(ACTIONS_BOT, { permissions }) };
}

/** The thread's comments, as people see them. */
export function observations(scene: Scene): string[] {
  return scene.nudges.comments
    .filter(({ body }) => body.startsWith('<!-- agent-board-observation'))
    .map(({ body }) => body.slice(body.indexOf('\n') + 1));
}

export function ledgersOf(scene: Scene) {
  return scene.nudges.comments.filter(({ body }) => body.startsWith('<!-- agent-board-nudge-ledger'));
}

export function startedIn(scene: Scene): string[] {
  return scene.ops.dispatches.map(({ workflow }) => workflow);
}
