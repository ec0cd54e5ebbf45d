/** Past runs and their notes, as deliver leaves them. */
import { HOUR, type Item, type Run } from '@agent-board/simulator';
import { writeDeliveryNote, type RunRecord } from '../../../src/formats/run.js';
import { BOT, FOOTER } from '../../cast.js';
import { Scene } from '../../scene.js';

export const PRICED = { small: { agent: 'claude', budgetUsd: 5 }, large: { agent: 'claude', budgetUsd: 8 } };

export function limited(spend: object | undefined, keys: object = {}, pools: object = PRICED): Scene {
  const scene = new Scene({ spend, fixPools: ['small'], ...keys });
  scene.pools = pools;
  return scene;
}

export function note(item: Item, run: Run, record: Omit<RunRecord, 'run'>, at = run.updatedAt) {
  const body = writeDeliveryNote({ run: run.id, text: 'Done.', refused: false, ...record }, FOOTER);
  return item.comment(BOT, body, { at });
}

export const cost = (usd: number, partial = false) => ({ cost: { usd, partial } });

interface Past {
  on?: Item;
  kind?: string;
  pool?: string;
  hoursAgo?: number;
  jobs?: object[];
  outcome?: Run['outcome'];
}

/** A run that has ended. With a record, it left a note. */
export function ran(scene: Scene, record?: Omit<RunRecord, 'run'>, past: Past = {}): Run {
  const {
    on = scene.app.issue(),
    kind = 'triage',
    pool = 'small',
    hoursAgo = 2,
    jobs,
    outcome = 'success',
  } = past;
  const at = scene.sim.clock.now() - hoursAgo * HOUR;
  const options = { at, outcome, jobs: jobs ?? [{ name: 'run / agent / agent' }] };
  const run = scene.agentRun(`${kind} ${on.reference} (${pool})`, options as never);
  if (record) note(on, run, record);
  return run;
}

/** The jobs of a run that ended in compose, with these annotations. */
export const endedInCompose = (...annotations: string[]) => [
  { name: 'run / compose', outcome: 'failure' as const, annotations },
  { name: 'run / agent', outcome: 'skipped' as const },
];

export const REFUSED = 'refused: spend-limit';

/** A run that a person has just started. */
export const byHand = (scene: Scene, item: Item, pool = ' (small)') =>
  scene.agentRun(`research ${item.reference}${pool}`, { outcome: 'in_progress' });

/** The annotation that compose fails with, if it does. */
export const refusalOf = (scene: Scene, item: Item, { id, attempt }: Run, options: object = {}) =>
  scene.compose('research', item, { pool: 'small', run: { id, attempt }, ...options }).then(
    () => undefined,
    ({ annotation, message }) => annotation ?? message,
  );
