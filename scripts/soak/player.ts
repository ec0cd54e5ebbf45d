/** A process that plays each history that the soak sends it, and sends back the outcome. */
import { existsSync, readFileSync } from 'node:fs';
import type { Findings } from '../../packages/core/test/simulation/oracle/judge.js';
import {
  describeBroken,
  describeFailure,
  trial,
  type Family,
} from '../../packages/core/test/simulation/trial.js';

export interface Order {
  family: Family;
  seed: number;
  shrink: boolean;
}

export interface Outcome {
  findings: Findings;
  /** What to print, where a promise was broken. */
  failure?: string;
  cpuSeconds: number;
}

const OWN_STATUS = '/proc/self/stat';
const TICKS_A_SECOND = 100;

/** With that of the git processes which have ended, on Linux. Node itself does not tell it. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  const fields = existsSync(OWN_STATUS)
    ? readFileSync(OWN_STATUS, 'utf8').split(') ').at(-1)?.split(' ')
    : [];
  const [childrensUser = 0, childrensSystem = 0] = fields?.slice(13, 15).map(Number) ?? [];
  return (user + system) / 1e6 + (childrensUser + childrensSystem) / TICKS_A_SECOND;
}

async function play({ family, seed, shrink }: Order): Promise<void> {
  const before = cpuSeconds();
  const { findings, failure } = await trial(family, seed, { shrink });
  const outcome: Outcome = {
    findings,
    failure: failure && (shrink ? describeFailure(family, seed, failure) : describeBroken(seed, findings)),
    cpuSeconds: cpuSeconds() - before,
  };
  // The soak may have been stopped meanwhile.
  process.send?.(outcome, () => undefined);
}

process.on('message', (order: Order) => void play(order));
