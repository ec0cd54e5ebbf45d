import { expect, test } from 'vitest';
import { contextOf, type Applying } from '../../src/context.js';
import { readTrail } from '../../src/formats/trail.js';
import { claim } from '../../src/runs/claim.js';
import { POLL_ONLY } from '../../src/settings/load.js';
import { BOT } from '../cast.js';
import { Scene } from '../scene.js';

test('a claim on a name of its own wins once, whatever marker is current', async () => {
  const scene = new Scene();
  const { number } = scene.app.issue();
  const item = { repository: 'acme/app', number };
  const context = (await contextOf(scene.context(), {}, POLL_ONLY)) as Applying;
  const claimIt = () => claim(context, item, readTrail([], BOT), { from: 'label:7' }, 'Claiming.');

  expect(await claimIt()).toEqual(expect.any(Number));
  expect(await claimIt()).toBeUndefined();
});
