/** The gate, which health asks as the poll does, and the pools' pace by its charges. */
import { valueOf } from '../../../model/known.js';
import { DAY, type Instant } from '../../../model/time.js';
import { Gate } from '../../../runs/gate.js';
import { totalSince, WEEK } from '../../../runs/rules/charges.js';
import { paceByCharges } from '../../../runs/rules/pace.js';
import { findPool } from '../../../settings/pools.js';
import { pacesByCharges } from '../../../settings/spend.js';
import type { PacedPool } from '../checks/facts.js';
import { NOTHING, see, type Reader, type Reading } from './reading.js';
import { dispatchListing } from './runs.js';

export async function gate(reading: Reading): Promise<Gate> {
  return new Gate(reading.context, { listed: valueOf(await reading.once(dispatchListing)) });
}

/** A gate that rules as of an earlier time, on the same runs. */
export async function gateAt(reading: Reading, at: Instant): Promise<Gate> {
  const { context } = reading;
  const clock = { ...context.clock, now: () => at };
  return new Gate({ ...context, clock }, { listed: valueOf(await reading.once(dispatchListing)) });
}

export const pacedPools: Reader<PacedPool> = async (reading) => {
  const { view } = reading;
  if (!pacesByCharges(view.config)) return NOTHING;
  return see('the charges', async () => {
    const charges = await (await reading.once(gate)).wholeCharges();
    return [...paceByCharges(view, charges, view.now).pools].flatMap(([name, { standing }]) => {
      const { weeklyUsd } = findPool(view.pools, name) ?? {};
      const own = charges.filter(({ pool }) => pool === name);
      const [dayUsd, weekUsd] = [totalSince(own, view.now - DAY), totalSince(own, view.now - WEEK)];
      return weeklyUsd === undefined ? [] : { name, standing, weeklyUsd, weekUsd, dayUsd };
    });
  });
};
