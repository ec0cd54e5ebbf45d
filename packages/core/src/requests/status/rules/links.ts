/** GitHub links no reference in a status update by itself. */
import { itemRef, ownerAndRepo, sameRepository, type Item, type Repository } from '../../../model/item.js';

/** `/issues/N` leads to a pull request too. */
export function itemLink(item: Item, serverUrl: string, text = itemRef(item)): string {
  return `[${text}](${serverUrl}/${item.repository}/issues/${item.number})`;
}

/** A code span, a link or an address, all left as they are; or else `OWNER/REPO#N` or `REPO#N`. */
const REFERENCE =
  /`[^`\n]*`|\[[^[\]\n]*\]\([^()\s]*\)|https?:\/\/\S+|(?<![\w/.-])(?:([\w-]+)\/)?([\w.-]+)#([1-9]\d{0,9})\b/g;

/** Links each full reference, and each short one that exactly one of the `covered` repositories fits. */
export function withLinks(markdown: string, covered: readonly Repository[], serverUrl: string): string {
  return markdown.replace(REFERENCE, (text, owner?: string, name?: string, number?: string) => {
    if (!name) return text;
    const [repository, another] = owner
      ? [`${owner}/${name}`]
      : covered.filter((one) => sameRepository(ownerAndRepo(one).repo, name));
    return repository && !another ? itemLink({ repository, number: Number(number) }, serverUrl, text) : text;
  });
}
