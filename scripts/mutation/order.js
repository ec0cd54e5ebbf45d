/** Stryker numbers mutants in the order of the source, so those with close ids are in the same few lines. */
const NEARBY = 40;
/** Tests faster than this count as equally fast. */
const QUICK_MS = 5;

/** Orders a mutant's tests so that a failure comes early. */
export class TestOrder {
  #testsByMutant = new Map();
  #killers = new Map();

  /** Both arguments are by test id: the mutants that it reached, and its milliseconds. */
  constructor(coverage, times) {
    this.times = times;
    for (const [test, mutants] of Object.entries(coverage)) {
      for (const mutant of Object.keys(mutants).map(Number)) {
        if (!this.#testsByMutant.has(mutant)) this.#testsByMutant.set(mutant, []);
        this.#testsByMutant.get(mutant).push(test);
      }
    }
  }

  noteKill(mutant, test) {
    this.#killers.set(Number(mutant), test);
  }

  /** A test is promising if it killed a neighbour, or is one of few that reach a neighbour. */
  sort(mutant, tests) {
    const promise = new Map();
    const credit = (test, amount) => promise.set(test, (promise.get(test) ?? 0) + amount);
    for (let offset = -NEARBY; offset <= NEARBY; offset++) {
      const neighbour = Number(mutant) + offset;
      const weight = 1 / (1 + Math.abs(offset));
      const reaching = this.#testsByMutant.get(neighbour) ?? [];
      for (const test of reaching) credit(test, weight / reaching.length);
      if (this.#killers.has(neighbour)) credit(this.#killers.get(neighbour), weight);
    }
    const worth = (test) => ((promise.get(test) ?? 0) + 0.001) / Math.max(this.times[test], QUICK_MS) ** 2;
    return tests.toSorted((a, b) => worth(b) - worth(a));
  }
}
