// Stands in for `vitest`: it collects the tests, so that the runner can call any one of them alone.
import { bind } from 'jest-each';
import { fn, spyOn } from 'jest-mock';

export { expect } from 'expect';
export const vi = { fn, spyOn };

let group;
let collected;

/** The tests that `load` declares, each as its name and a function that runs it between its hooks. */
export async function collect(load) {
  group = { titles: [], before: [], after: [] };
  collected = [];
  await load();
  return collected;
}

export function describe(title, declare) {
  const outer = group;
  group = { titles: [...outer.titles, title], before: [], after: [], outer };
  declare();
  group = outer;
}

export function test(title, body) {
  const own = group;
  collected.push({ name: [...own.titles, title].join(' › '), run: () => runIn(own, body) });
}

describe.each = bind(describe, false);
test.each = bind(test, false);

export const beforeEach = (hook) => group.before.push(hook);
export const afterEach = (hook) => group.after.push(hook);

function runIn({ before, after, outer }, body) {
  const withHooks = async () => {
    try {
      for (const hook of before) await hook();
      await body();
    } finally {
      for (const hook of after) await hook();
    }
  };
  return outer ? runIn(outer, withHooks) : withHooks();
}
