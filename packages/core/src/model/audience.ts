/** Whether text may reach an audience. */

/** A repository, a project, or anything in one. `undefined` is one that could not be read. */
export type Visibility = { isPrivate: boolean } | undefined;

export const PRIVATE = { isPrivate: true };
export const PUBLIC = { isPrivate: false };

/** What could not be read may be private as a source, and may be public as an audience. */
export function mayShow(source: Visibility, audience: Visibility): boolean {
  return source?.isPrivate === false || audience?.isPrivate === true;
}
