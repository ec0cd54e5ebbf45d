/** Dollars a million tokens, as a pool gives them and the goal runner takes them. */
import * as z from 'zod';

const price = z.number().min(0);

export const tokenPrices = z.strictObject({
  input: price.describe('For input that was not cached.'),
  cachedInput: price.describe('For cached input. Left out, the price of `input`.').optional(),
  output: price.describe('For output, reasoning included.'),
});

export type Prices = z.output<typeof tokenPrices>;
