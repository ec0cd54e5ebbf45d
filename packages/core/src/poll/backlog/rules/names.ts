import { mayShow } from '../../../model/audience.js';
import { itemRef, sameRepository, type Item } from '../../../model/item.js';

/** Another item's name, in a text about this issue. One that is not marked private was named by the issue itself. */
export function nameFor(item: Item & { isPrivate?: boolean }, issue: Item & { isPrivate: boolean }): string {
  const isShown =
    sameRepository(item.repository, issue.repository) ||
    mayShow({ isPrivate: item.isPrivate ?? false }, issue);
  return isShown ? itemRef(item) : 'an item of a private repository';
}
