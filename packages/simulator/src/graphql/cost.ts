import { getNamedType, Kind, valueFromASTUntyped } from 'graphql';
import type {
  DocumentNode,
  FieldNode,
  GraphQLObjectType,
  OperationDefinitionNode,
  SelectionSetNode,
} from 'graphql';
import { Misuse } from '../world/refusal.js';
import { githubSchema } from './schema.js';

const LARGEST_PAGE = 100;
const MOST_NODES = 500_000;

/** What a query costs follows from the page sizes that it asks for, not from what it finds. */
export function price(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): { points: number; nodes: number } {
  const schema = githubSchema();
  const fragments = new Map(
    document.definitions.flatMap((each) =>
      each.kind === Kind.FRAGMENT_DEFINITION ? [[each.name.value, each] as const] : [],
    ),
  );
  const defaults = (operation.variableDefinitions ?? []).flatMap(({ variable, defaultValue }) =>
    defaultValue ? [[variable.name.value, valueFromASTUntyped(defaultValue)] as const] : [],
  );
  const values = { ...Object.fromEntries(defaults), ...variables };
  let fetches = 0;
  let nodes = 0;

  function walk({ selections }: SelectionSetNode, typename: string, parents: number): void {
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) {
        enter(selection, typename, parents);
        continue;
      }
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
      if (fragment) walk(fragment.selectionSet, fragment.typeCondition?.name.value ?? typename, parents);
    }
  }

  function enter(field: FieldNode, typename: string, parents: number): void {
    if (!field.selectionSet) return;
    const definition = (schema.getType(typename) as GraphQLObjectType).getFields()[field.name.value];
    if (!definition) return;
    const { name } = getNamedType(definition.type);
    const size = name.endsWith('Connection') ? pageSize(field, values) : undefined;
    if (size !== undefined) {
      fetches += parents;
      nodes += parents * size;
    }
    walk(field.selectionSet, name, parents * (size ?? 1));
  }

  walk(operation.selectionSet, schema.getRootType(operation.operation)?.name ?? 'Query', 1);
  if (nodes > MOST_NODES) {
    throw refusal(
      'MAX_NODE_LIMIT_EXCEEDED',
      `This query requests up to ${nodes} possible nodes which exceeds the maximum limit of 500,000.`,
    );
  }
  return { points: Math.max(1, Math.round(fetches / 100)), nodes };
}

function pageSize(field: FieldNode, variables: Record<string, unknown>): number {
  const name = field.name.value;
  const sizes = (field.arguments ?? [])
    .filter((argument) => argument.name.value === 'first' || argument.name.value === 'last')
    .map((argument) => valueFromASTUntyped(argument.value, variables))
    .filter((size) => typeof size === 'number');
  const [size] = sizes;
  const listsEntries = field.selectionSet?.selections.some(
    (selection) => selection.kind !== Kind.FIELD || ['nodes', 'edges'].includes(selection.name.value),
  );
  if (size === undefined && !listsEntries) return 0;
  if (size === undefined || sizes.length > 1) {
    throw refusal(
      'MISSING_PAGINATION_BOUNDARIES',
      `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`,
    );
  }
  if (size < 1 || size > LARGEST_PAGE) {
    throw refusal(
      'EXCESSIVE_PAGINATION',
      `Requesting ${size} records on the \`${name}\` connection is outside the limit of 1 to 100 records.`,
    );
  }
  return size;
}

function refusal(type: string, message: string): Misuse {
  return new Misuse(200, message, [{ type, message }]);
}
