import { Call } from '../http/call.js';
import type { Entity, Kind } from '../world/entity.js';
import type { Item } from '../world/item.js';
import { requireItem } from '../world/posting.js';
import { PullRequest } from '../world/pull-request.js';
import { found, Refusal, unmodelled } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import type { Role } from '../world/settings.js';
import type { Access, Permission } from '../world/token.js';

/** Gives the JSON of a 200, a `Reply`, or nothing for a 204. It refuses by throwing a `Refusal`. */
export type RouteHandler = (call: RestCall) => unknown;
export type Routes = Record<string, RouteHandler>;

const PAGE_SIZES = { usual: 30, largest: 100 };

/** A REST request whose parameters and body have passed the OpenAPI description. */
export class RestCall extends Call {
  /** Added to the reply. */
  readonly replyHeaders: Record<string, string> = {};

  get body(): unknown {
    return this.record.body ?? {};
  }

  /** A parameter of the path or of the query string. */
  param(name: string): string | undefined {
    return (this.record.params[name] as string | number | boolean | undefined)?.toString();
  }

  /** A parameter of the path. */
  text(name: string): string {
    return this.param(name) ?? '';
  }

  /** Fails the test if one of these parameters was sent, rather than ignore it. */
  lacksModelFor(...names: string[]): void {
    const sent = names.find((name) => name in this.record.params);
    if (sent) throw unmodelled(`the ${sent} parameter of ${this.record.route}`);
  }

  /** Whether a value passes the filter of that name, if one was sent. */
  passes(name: string, value: string | number): boolean {
    return (this.param(name) ?? String(value)) === String(value);
  }

  /** The repository in the path, if the token sees it. */
  visibleRepository(): Repository {
    const repository = this.world.findRepository(`${this.text('owner')}/${this.text('repo')}`);
    return found(repository && this.token.sees(repository) ? repository : undefined);
  }

  /** Write access also needs an account that may push, unless a lower role is named. */
  repository(permission: Permission, access: Access = 'read', role: Role = 'write'): Repository {
    const repository = this.visibleRepository();
    this.token.require(repository, permission, access);
    if (access === 'write') this.requireRole(repository, role);
    return repository;
  }

  requireRole(repository: Repository, role: Role): void {
    if (repository.holds(this.account, role)) return;
    throw this.token.isInstallation
      ? this.token.forbidden()
      : new Refusal(403, 'Must have admin rights to Repository.');
  }

  item(access: Access = 'read'): Item {
    const item = found(this.visibleRepository().items.get(Number(this.text('issue_number'))));
    requireItem(item, this.token, access);
    return item;
  }

  pullRequest(): PullRequest {
    const item = this.repository('pull_requests').items.get(Number(this.text('pull_number')));
    return found(item instanceof PullRequest ? item : undefined);
  }

  /** The entity of this class that the parameter names, in the repository of the path. */
  entity<T extends Entity>(kind: Kind<T>, parameter: string): T {
    const entity = this.world.find(kind, Number(this.text(parameter)));
    return found(entity?.repository === this.visibleRepository() ? entity : undefined);
  }

  /** The page that was asked for. It sets the `Link` header. */
  page<T>(entries: readonly T[], sizes = PAGE_SIZES): T[] {
    const listed = this.listed(entries);
    const size = this.pageSize(sizes);
    const page = Math.max(1, Number(this.param('page') ?? 1));
    const last = Math.ceil(listed.length / size);
    const links = [
      ...(page > 1 ? [this.link('prev', page - 1), this.link('first', 1)] : []),
      ...(page < last ? [this.link('next', page + 1), this.link('last', last)] : []),
    ];
    if (links.length > 0) this.replyHeaders.link = links.join(', ');
    return listed.slice((page - 1) * size, page * size);
  }

  /** The page of a list that is paged by the cursor `after`. It sets the `Link` header. */
  pageAfter<T extends { id: number }>(entries: readonly T[]): T[] {
    const listed = this.listed(entries);
    const rest = listed.slice(listed.findIndex(({ id }) => String(id) === this.param('after')) + 1);
    const size = this.pageSize(PAGE_SIZES);
    const last = rest.length > size ? rest[size - 1] : undefined;
    if (last) this.replyHeaders.link = this.link('next', last.id, 'after');
    return rest.slice(0, size);
  }

  /** Orders by the `sort` and `direction` parameters. */
  sorted<T extends { createdAt: number; updatedAt: number }>(
    entries: readonly T[],
    usual: 'asc' | 'desc',
  ): T[] {
    const key = this.param('sort') === 'updated' ? 'updatedAt' : 'createdAt';
    const ascending = entries.toSorted((one, other) => one[key] - other[key]);
    return (this.param('direction') ?? usual) === 'asc' ? ascending : ascending.reverse();
  }

  /** Filters by the `since` parameter. */
  updatedSince<T extends { updatedAt: number }>(entries: readonly T[]): T[] {
    const since = this.param('since');
    const start = since === undefined ? -Infinity : Date.parse(since);
    if (Number.isNaN(start)) throw new Refusal(422, 'The since parameter needs to be in ISO 8601 format');
    return entries.filter(({ updatedAt }) => updatedAt >= start);
  }

  private pageSize({ usual, largest }: typeof PAGE_SIZES): number {
    return Math.min(Number(this.param('per_page')) || usual, largest);
  }

  private link(relation: string, position: number, parameter = 'page'): string {
    const url = new URL(this.incoming.url);
    url.searchParams.set(parameter, String(position));
    return `<${url.href}>; rel="${relation}"`;
  }
}
