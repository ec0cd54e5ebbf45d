import { healthCheck } from './check.js';

export const unset = healthCheck({
  finds: 'An option that the settings leave out, by name.',
  hint: 'These options are off. Set each one, or confirm it off with false, 0 or an empty list where it takes one.',
  severity: 'warn',
  listsAll: true,
  reads: [],
  judge: (_facts, view) =>
    view.unset.map((name) => ({ key: name, detail: 'it is not set', evidence: [name] })),
});
