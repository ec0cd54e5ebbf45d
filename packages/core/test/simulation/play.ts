/** Plays a history, lets the fleet come to rest, and has the oracle judge the record. */
import { HOUR, MINUTE } from '@agent-board/simulator';
import fc from 'fast-check';
import { endRounds, finishChecks, happen } from './events.js';
import { histories, type History, type Scene } from './history.js';
import { judge, type Findings } from './oracle/judge.js';
import { runAtOnce } from './scheduler.js';
import { Stage } from './stage.js';

/** Longer than any of the poll's timeouts. */
const LONG_ENOUGH = 25 * HOUR;
const MOST_PASSES_TO_REST = 10;

export async function play({ fleet, scenes }: History): Promise<Stage> {
  const stage = new Stage(fleet);
  for (const scene of scenes) await playScene(stage, scene);
  await comeToRest(stage);
  return stage;
}

async function playScene(stage: Stage, scene: Scene): Promise<void> {
  stage.sim.clock.advance(scene.minutesLater * MINUTE);
  endRounds(stage, scene.agents);
  for (const event of scene.before) happen(stage, event);
  const during = scene.during.map((event) => ({ ...event, happen: () => happen(stage, event) }));
  const jobs = scene.passes.map((pass) => stage.jobFor(pass));
  await runAtOnce(stage, jobs, { ...scene, during });
}

/** No more faults and no more people. Machines finish their work, and passes run until one writes nothing. */
export async function comeToRest(stage: Stage, apart = LONG_ENOUGH): Promise<void> {
  for (let passes = 0; passes < MOST_PASSES_TO_REST; passes++) {
    endRounds(stage, 'push-green');
    for (const pr of stage.pullRequests) finishChecks(pr).queue?.land();
    stage.sim.clock.advance(apart);
    const [pass] = await runAtOnce(stage, [stage.jobFor({ is: 'poll' })]);
    if (!pass?.entries.some(({ write }) => write)) return;
  }
}

export interface Trial {
  findings: Findings;
  /** Where a promise was broken: the smallest history found that breaks it. */
  failure?: { history: History; stage: Stage; findings: Findings };
}

/** Plays the one history that a seed gives. */
export async function trial(seed: number, { shrink = true } = {}): Promise<Trial> {
  let first: Findings | undefined;
  let failure: Trial['failure'];
  const keepsPromises = fc.asyncProperty(histories, async (history) => {
    const stage = await play(history);
    const findings = judge(stage);
    first ??= findings;
    // A smaller history that breaks another promise is another story.
    const fails = findings.broken.some(({ promise }) => promise === first?.broken[0]?.promise);
    if (fails) failure = { history, stage, findings };
    return !fails;
  });
  const run = await fc.check(keepsPromises, { seed, numRuns: 1, unbiased: true, endOnFailure: !shrink });
  if (!first || (run.failed && !failure))
    throw new Error(`Seed ${seed} threw.`, { cause: run.errorInstance });
  return { findings: first, failure };
}

export function describeBroken(seed: number, { broken }: Findings): string {
  return broken.map(({ promise, how }) => `Seed ${seed} breaks promise ${promise}: ${how}`).join('\n');
}

export function describeFailure(
  seed: number,
  { history, stage, findings }: NonNullable<Trial['failure']>,
): string {
  const { entries, passes } = stage.journal;
  const requests = entries.map(({ at, pass, name, write, path, status, fault }) => {
    const what = write ? `${name} ${path}` : name;
    const time = new Date(at).toISOString().slice(8, 21);
    return `  ${time} ${pass.is} ${passes.indexOf(pass) + 1}: ${what} ${status ?? ''} ${fault ?? ''}`.trimEnd();
  });
  return [
    ...[JSON.stringify(history.fleet), ...history.scenes.map((scene) => JSON.stringify(scene)), ...requests],
    describeBroken(seed, findings),
    `Play it again: npm run soak -- --seed ${seed} --count 1`,
  ].join('\n');
}
