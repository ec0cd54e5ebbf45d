import { contextOf, type Host } from '../context.js';
import { startOf, type Since } from '../formats/since.js';
import { Mistake } from '../model/mistake.js';
import { timestamp } from '../model/time.js';
import { WEEK } from '../runs/rules/charges.js';
import { WITH_SUPERVISOR_AGENT, type SettingsOptions } from '../settings/load.js';
import { mentionsIn } from '../settings/people.js';
import type { Grouping, SpendOverview } from '../supervisor/overview/rules/spend.js';
import { readSpend } from '../supervisor/overview/spend.js';

export interface SpendOptions extends SettingsOptions {
  since?: Since;
  by?: Grouping;
}

/** What the agents' runs cost, and what came of them. It needs no `spend` in the settings, and writes nothing. */
export async function spend(host: Host, options: SpendOptions): Promise<SpendOverview> {
  const { since = { ago: WEEK }, by = 'day' } = options;
  const now = host.clock.now();
  const start = startOf(since, now);
  if (start > now) {
    throw new Mistake(`--since is ${timestamp(start)}, which is in the future: it is now ${timestamp(now)}.`);
  }
  const context = await contextOf(host, options, WITH_SUPERVISOR_AGENT);
  const { config, configs, supervisorAgent } = context.settings;
  if (!config.dispatchWorkflow && !supervisorAgent && mentionsIn(configs).length === 0) {
    throw new Mistake(
      'There are no runs to count, as no setting names their workflow. Run this where the settings are, or give --dispatch-workflow.',
    );
  }
  return readSpend(context, start, by);
}
