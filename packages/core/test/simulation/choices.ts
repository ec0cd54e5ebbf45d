/** How fast-check draws the parts of a history. The first choice of each list is what it shrinks to. */
import fc from 'fast-check';

/** Those that are `favoured` come up ten times as often as their weight says. */
export function weighted<Name extends string>(
  weights: Record<Name, number>,
  favoured: Name[] = [],
): fc.Arbitrary<Name> {
  const names = Object.keys(weights) as Name[];
  return pick(
    ...names.flatMap((name) => Array<Name>(weights[name] * (favoured.includes(name) ? 10 : 1)).fill(name)),
  );
}

export function pick<const T>(...choices: T[]): fc.Arbitrary<T> {
  return fc.nat(choices.length - 1).map((index) => choices[index] as T);
}

export const oneIn = (count: number): fc.Arbitrary<boolean> =>
  fc.nat(count - 1).map((drawn) => drawn === count - 1);
export const record = <T>(model: { [Key in keyof T]: fc.Arbitrary<T[Key]> }): fc.Arbitrary<T> =>
  fc.record(model, { noNullPrototype: true }) as fc.Arbitrary<T>;
export const some = <T>(one: fc.Arbitrary<T>, minLength: number, maxLength: number): fc.Arbitrary<T[]> =>
  fc.array(one, { minLength, maxLength, size: 'max' });

/** The one that a drawn number picks, counting round. */
export function among<T>(all: T[], index: number): T {
  return all[index % all.length] as T;
}
