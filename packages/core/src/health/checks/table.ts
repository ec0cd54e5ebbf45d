import type { CheckId } from '../../config/supervisor.js';
import { approved } from './approved.js';
import { base } from './base.js';
import { broker } from './broker.js';
import type { HealthCheck } from './check.js';
import { decisions } from './decisions.js';
import { dependabot } from './dependabot.js';
import { dispatch } from './dispatch.js';
import { epics } from './epics.js';
import { failures } from './failures.js';
import { held } from './held.js';
import { hollow } from './hollow.js';
import { idle } from './idle.js';
import { infrastructure } from './infrastructure.js';
import { pace } from './pace.js';
import { poll } from './poll.js';
import { queue } from './queue.js';
import { release } from './release.js';
import { runs } from './runs.js';
import { scheduled } from './scheduled.js';
import { stalled } from './stalled.js';
import { stuck } from './stuck.js';
import { unclosed } from './unclosed.js';
import { unqueued } from './unqueued.js';
import { unset } from './unset.js';

/** Every check. The pass runs them, and the manual lists them, in the order of `CHECK_IDS`. */
export const CHECKS: Record<CheckId, HealthCheck> = {
  poll,
  runs,
  broker,
  epics,
  dispatch,
  queue,
  approved,
  infrastructure,
  dependabot,
  decisions,
  release,
  idle,
  stuck,
  pace,
  failures,
  held,
  unqueued,
  unclosed,
  scheduled,
  unset,
  stalled,
  base,
  hollow,
};
