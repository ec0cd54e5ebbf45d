import type { Item } from '../model/item.js';

const RUN_KINDS = ['implement', 'triage', 'research', 'review', 'fix'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

/** What a dispatched run's title says: `KIND OWNER/REPO#N`, then ` (POOL)` if it was given one. */
export interface RunTitle {
  kind: RunKind;
  item: Item;
  pool?: string;
}

export function readRunTitle(title: string): RunTitle | undefined {
  const [, word, repository, number, pool] =
    /^(\w+) ([\w.-]+\/[\w.-]+)#(\d+)(?: \(([^()]+)\)$| |$)/.exec(title) ?? [];
  const kind = RUN_KINDS.find((known) => known === word);
  return kind && repository ? { kind, item: { repository, number: Number(number) }, pool } : undefined;
}
