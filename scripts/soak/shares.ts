import type { Family } from '../../packages/core/test/simulation/trial.js';

/** How the soak's 10,000 histories are shared. One of `delivery` starts git, and costs as much as thirty of `pulls`. */
export const SHARES: Record<Family, number> = {
  pulls: 6000,
  people: 800,
  lanes: 400,
  reviews: 350,
  spend: 1500,
  backlog: 800,
  delivery: 150,
};
