/** Items by a key, of which each can be taken once. */
export class Bag<T> {
  private readonly items = new Map<string, T[]>();
  private readonly taken = new Set<T>();

  /** An item may have several keys. */
  constructor(items: readonly T[], keysOf: (item: T) => string | string[]) {
    for (const item of items.toReversed()) {
      for (const key of new Set([keysOf(item)].flat())) {
        const known = this.items.get(key);
        if (known) known.push(item);
        else this.items.set(key, [item]);
      }
    }
  }

  /** The first that is left under this key. */
  peek(key: string): T | undefined {
    const items = this.items.get(key) ?? [];
    while (items.length > 0 && this.taken.has(items.at(-1) as T)) items.pop();
    return items.at(-1);
  }

  take(item: T): void {
    this.taken.add(item);
  }

  has(item: T): boolean {
    return !this.taken.has(item);
  }
}

export interface Pairing<T> {
  pairs: [before: T, after: T][];
  /** What has no partner. */
  before: T[];
  after: T[];
}

/** Pairs the items that have the same key. Each further way to make a key pairs what those before it left. */
export function pairUp<T>(before: T[], after: T[], ...ways: ((item: T) => string)[]): Pairing<T> {
  const pairing: Pairing<T> = { pairs: [], before, after };
  for (const keyOf of ways) {
    const bag = new Bag(pairing.after, keyOf);
    pairing.before = pairing.before.filter((item) => {
      const partner = bag.peek(keyOf(item));
      if (partner === undefined) return true;
      bag.take(partner);
      pairing.pairs.push([item, partner]);
      return false;
    });
    pairing.after = pairing.after.filter((item) => bag.has(item));
  }
  return pairing;
}
