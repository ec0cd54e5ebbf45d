/** The ways in which a patch can weaken what checks it. */
export const SIGN_KINDS = ['test-deleted', 'test-skipped', 'assertions-removed', 'check-loosened'] as const;
export type SignKind = (typeof SIGN_KINDS)[number];

/** A sign of weakened tests. A patch has at most one of each kind for a file. */
export interface Sign {
  kind: SignKind;
  path: string;
}
