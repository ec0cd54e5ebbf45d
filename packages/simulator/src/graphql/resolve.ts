import { responsePathAsArray, type GraphQLFieldResolver, type GraphQLResolveInfo } from 'graphql';
import type { Call, Hole } from '../http/call.js';
import { PullRequest } from '../world/pull-request.js';
import { unmodelled } from '../world/refusal.js';
import type { Resolver } from './fields.js';
import { TYPES } from './types.js';

type Arguments = Record<string, unknown>;

/** The error of a field that a fault has struck. */
export class Unread extends Error {
  constructor(readonly hole: Hole) {
    super(hole.message ?? 'Something went wrong while executing your query.');
  }
}

/** Fields of a pull request that a listing would not ask for. */
const DETAIL = new Set([
  'commits',
  'reviews',
  'comments',
  'timelineItems',
  'files',
  'statusCheckRollup',
  'mergeable',
]);

/** The resolver for all the fields of one request. */
export function fieldResolver(call: Call): GraphQLFieldResolver<object, unknown, Arguments> {
  const holeAt = holeFinder(call.distortion.holes);
  return (source, args, _context, info) => {
    const { fieldName, parentType } = info;
    const hole = holeAt?.(source, info);
    if (hole) throw new Unread(hole);
    if (source instanceof PullRequest && DETAIL.has(fieldName)) call.gaveInDetail(source);
    const resolver = TYPES.get(parentType.name)?.[fieldName] as Resolver<object> | undefined;
    if (!resolver) return ownProperty(source, info);
    if (!info.fieldNodes[0]?.arguments?.length) return resolver(source, args as never, call);
    return watchingArguments(args, info, (watched) => resolver(source, watched as never, call));
  };
}

/** A property that is a function is worked out only when it is asked for. */
function ownProperty(source: object, { parentType, fieldName }: GraphQLResolveInfo): unknown {
  if (source.constructor !== Object || !Object.hasOwn(source, fieldName)) {
    throw unmodelled(`the GraphQL field ${parentType.name}.${fieldName}`);
  }
  const value = (source as Arguments)[fieldName];
  return typeof value === 'function' ? (value as () => unknown)() : value;
}

/** An argument that the resolver never looks at would be ignored in silence, and a filter would not filter. */
function watchingArguments(
  args: Arguments,
  info: GraphQLResolveInfo,
  resolve: (args: Arguments) => unknown,
): unknown {
  const unread = new Set(info.fieldNodes[0]?.arguments?.map(({ name }) => name.value));
  const get = (target: Arguments, name: string): unknown => {
    unread.delete(name);
    return target[name];
  };
  const result = resolve(new Proxy(args, { get }));
  const ignored = [...unread].find((name) => args[name] !== undefined && args[name] !== null);
  if (ignored) throw unmodelled(`the argument ${ignored} of ${info.parentType.name}.${info.fieldName}`);
  return result;
}

function holeFinder(
  holes: Hole[],
): ((source: object, info: GraphQLResolveInfo) => Hole | undefined) | undefined {
  if (holes.length === 0) return undefined;
  const sources = new Map<unknown, object>();
  const isBelow = (entity: object, path: GraphQLResolveInfo['path'] | undefined): boolean =>
    path !== undefined && (sources.get(path) === entity || isBelow(entity, path.prev));
  return (source, { path, parentType, fieldName }) => {
    sources.set(path, source);
    const names = [fieldName, `${parentType.name}.${fieldName}`, responsePathAsArray(path).join('.')];
    return holes.find(({ field, of }) => names.includes(field) && (!of || isBelow(of, path)));
  };
}
