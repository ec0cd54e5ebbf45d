import { HOUR } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import type { CheckId } from '../../../src/settings/supervisor.js';
import { CHECKS } from '../../../src/supervisor/health/checks/table.js';
import { Scene } from '../../scene.js';
import { checkOf } from './builders.js';
import { TROUBLES, type Trouble } from './troubles.js';

const ONLY_WARN = ['stalled', 'base', 'hollow', 'spend'];

describe.each(Object.entries(TROUBLES) as [CheckId, Trouble][])('%s', (id, trouble) => {
  function configured(): Scene {
    const scene = new Scene();
    trouble.configure?.(scene);
    return scene;
  }

  test('passes on a fleet that is well, or just within the limit', async () => {
    const healthy = { id, status: 'ok', evidence: [], offenders: [], suggestedAction: 'None.' };
    expect(await checkOf(configured(), id)).toEqual(healthy);
  });

  test('finds its offender, and writes nothing', async () => {
    const scene = configured();
    const evidence = trouble.cause(scene);
    const result = await checkOf(scene, id);
    expect(result).toMatchObject({ status: trouble.status, evidence, suggestedAction: CHECKS[id].hint });
    expect(result.offenders).toHaveLength(1);
    expect(result.unavailable).toBeUndefined();
    expect(scene.sim.writes).toEqual([]);
  });

  test('is unavailable with its cause when a read is refused, and says since when', async () => {
    const scene = configured();
    const since = scene.sim.clock.now();
    scene.sim.faults.status(trouble.blindWithout, 403, { message: 'Not for this token' });
    const unavailable = { since, cause: expect.stringContaining('Not for this token') };
    expect(await checkOf(scene, id)).toMatchObject({ status: 'warn', evidence: [], unavailable });

    scene.sim.clock.advance(HOUR);
    const later = await checkOf(scene, id);
    expect(later.unavailable?.since).toBe(since);
    expect(later.status).toBe(ONLY_WARN.includes(id) ? 'warn' : 'fail');
  });
});

describe('unset', () => {
  test('names the options that are left out, past maxEvidence, and no value', async () => {
    const scene = new Scene().supervise({ maxEvidence: 2 }).configure({ agents: ['renovate[bot]'] });
    const { status, evidence } = await checkOf(scene, 'unset');
    expect(status).toBe('warn');
    expect(evidence).toEqual(expect.arrayContaining(['notify', 'rerunFlaky', 'loops', 'nudges']));
    expect(evidence.join()).not.toMatch(/agents|renovate/);
  });

  test('finds nothing once every option is set', () => {
    const view = { unset: [] } as unknown as Parameters<typeof CHECKS.unset.judge>[1];
    expect(CHECKS.unset.judge({} as never, view)).toEqual([]);
  });
});
