/** The processes that play the soak's histories, one for each core. */
import { fork, type ChildProcess } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Order, Outcome } from './player.js';

export class Players {
  private readonly processes: ChildProcess[];

  constructor(most: number) {
    this.processes = Array.from({ length: Math.min(most, availableParallelism()) }, () =>
      fork(new URL('player.ts', import.meta.url), { serialization: 'advanced' }),
    );
  }

  /** Whichever is free takes the next order. */
  async play(orders: IterableIterator<Order>, take: (outcome: Outcome) => void): Promise<void> {
    await Promise.all(
      this.processes.map(async (player) => {
        for (const order of orders) take(await ask(player, order));
      }),
    );
  }

  /** Each ends once it has played the history that it has. */
  dismiss(): void {
    for (const player of this.processes) if (player.connected) player.disconnect();
  }
}

function ask(player: ChildProcess, order: Order): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const died = (): void => reject(new Error(`Seed ${order.seed} of ${order.family} ended its process.`));
    player.once('exit', died).once('message', (outcome: Outcome) => {
      player.off('exit', died);
      resolve(outcome);
    });
    player.send(order);
  });
}
