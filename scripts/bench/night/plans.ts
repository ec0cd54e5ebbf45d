/** The nights that are compared. */
import { readFileSync } from 'node:fs';
import { withLanesApplied, type Plan } from '../../../test/night/night.js';
import type { Options } from '../../../test/night/person.js';
import { WORKFLOWS } from '../../workflows.js';
import { THIRTY } from './thirty.js';

const RELEASED = 'test/workflows/v1/home/workflows';
const LANE_A_DAY = 5;

export const STARTER: Plan = { tickets: THIRTY };

/** The callers that the release wrote, and only those of the starter's settings that it wrote too. */
export const BASELINE: Plan = {
  tickets: THIRTY,
  settings(starter) {
    const released = JSON.parse(
      readFileSync(`${RELEASED}/../agent-board/agent-board.json`, 'utf8'),
    ) as Options;
    return Object.fromEntries(Object.entries(starter).filter(([key]) => key in released)) as Options;
  },
  files: Object.fromEntries(
    ['poll', 'relay', 'run']
      .map((name) => `agent-board-${name}.yml`)
      .map((file) => [`${WORKFLOWS}/${file}`, readFileSync(`${RELEASED}/${file}`, 'utf8')]),
  ),
};

/** The starter with its lane out of shadow mode, and as many pages of documentation as that takes in a day. */
export const LANE: Plan = {
  tickets: THIRTY.filter(({ path }) => path.startsWith('docs/')).slice(0, LANE_A_DAY),
  settings: withLanesApplied,
};
