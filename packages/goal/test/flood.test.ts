import { expect, test } from 'vitest';
import { Scene, until } from './scene.js';

test('an agent that prints without end is paused at a cancellation, with its commits', async () => {
  const scene = new Scene('commits lexer; yes').repository();
  const cancel = new AbortController();
  const running = scene.run({ command: 'claude' }, { signal: cancel.signal });
  await until(() => scene.lines.some((line) => line.includes('lines left out')));
  cancel.abort();

  expect((await running).result.outcome).toBe('paused');
  expect(scene.bundledFiles()).toEqual(['README', 'lexer']);
});

test('a flood is thinned, and its last words are kept and heeded', async () => {
  const flood = 'yes "$(printf %01000d 0)" | head -n 5000';
  const scene = new Scene(`${flood}; echo "Credit balance is too low"; exit 1`);
  const { result } = await scene.run({ command: 'claude' });

  expect(result.outcome).toBe('blocked');
  expect(scene.read('.supervisor/worker.log').slice(-30_000)).toMatch(/lines left out[^]*too low\n$/);
});

test('a line that is too long is cut, and the next is read', async () => {
  const scene = new Scene('head -c 20000000 /dev/zero | tr "\\0" x; echo; costs 0.5; claims');
  const { result } = await scene.run();

  expect(result).toMatchObject({ outcome: 'done', cost: { usd: 0.5 } });
  expect(scene.read('.supervisor/worker.log')).toMatch(/^\S+ \| x{1000,2000} \[cut\]\n$/);
});
