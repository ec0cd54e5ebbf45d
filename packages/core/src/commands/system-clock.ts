import { setTimeout } from 'node:timers/promises';
import type { Clock } from '../model/time.js';

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds) => setTimeout(milliseconds),
};
