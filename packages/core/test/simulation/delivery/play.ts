/** Plays a history about delivery. */
import { MINUTE } from '@agent-board/simulator';
import { reportOf } from '../oracle/record.js';
import { runAtOnce, type Job } from '../scheduler.js';
import type { DeliveryHistory, DeliveryScene } from './history.js';
import { relayed } from './relay.js';
import { DeliveryStage } from './stage.js';

const RERUN: DeliveryScene = {
  jobs: 1,
  before: [],
  during: [],
  faults: [],
  turns: [{ pass: 0, requests: 1 }],
};

export async function playDelivery({ fleet, scenes }: DeliveryHistory): Promise<DeliveryStage> {
  const stage = new DeliveryStage(fleet);
  try {
    await stage.runAgent();
    for (const scene of scenes) await playScene(stage, scene);
    // The faults stop, and a person runs a job that failed once more.
    if (!stage.journal.passes.some(reportOf)) await playScene(stage, RERUN);
  } finally {
    await stage.close();
  }
  return stage;
}

async function playScene(stage: DeliveryStage, scene: DeliveryScene): Promise<void> {
  const { sim, journal } = stage;
  sim.clock.advance(MINUTE);
  for (const event of scene.before) stage.happen(event);
  const during = scene.during.map((event) => ({ ...event, happen: () => stage.happen(event) }));

  const over = new AbortController();
  const running: Promise<unknown>[] = [];
  const run: Job['run'] = (line) => {
    const job = relayed(line, over.signal, (through) => stage.deliver(through));
    running.push(job);
    return job;
  };
  const jobs = Array<Job>(scene.jobs).fill({ is: 'deliver', run });
  await runAtOnce({ sim, journal, pullRequests: [] }, jobs, { ...scene, during });
  over.abort();
  await Promise.allSettled(running);
}
