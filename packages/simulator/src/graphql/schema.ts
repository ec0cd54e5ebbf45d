import { buildClientSchema, GraphQLError, Kind, parse, validate } from 'graphql';
import type {
  DocumentNode,
  GraphQLScalarType,
  GraphQLSchema,
  IntrospectionQuery,
  OperationDefinitionNode,
} from 'graphql';
import { readPackageJson } from '../package-file.js';
import { iso } from '../world/clock.js';

export interface Query {
  document: DocumentNode;
  operations: OperationDefinitionNode[];
}

let schema: GraphQLSchema | undefined;
const queries = new Map<string, Query | readonly GraphQLError[]>();

export function githubSchema(): GraphQLSchema {
  if (schema) return schema;
  const introspection = readPackageJson('@octokit/graphql-schema', 'schema.json') as IntrospectionQuery;
  schema = buildClientSchema(introspection, { assumeValid: true });
  for (const name of ['DateTime', 'GitTimestamp', 'PreciseDateTime']) {
    (schema.getType(name) as GraphQLScalarType).serialize = (time) =>
      typeof time === 'number' ? iso(time) : time;
  }
  // GitHub gives a `databaseId` in full, though its schema calls it a 32-bit Int.
  (schema.getType('Int') as GraphQLScalarType).serialize = Number;
  return schema;
}

/** A query that has passed the schema, or what is wrong with it. */
export function prepare(text: string): Query | readonly GraphQLError[] {
  const query = queries.get(text) ?? check(text);
  queries.set(text, query);
  return query;
}

function check(text: string): Query | readonly GraphQLError[] {
  try {
    const document = parse(text, { noLocation: true });
    const errors = validate(githubSchema(), document);
    const operations = document.definitions.filter(
      (definition) => definition.kind === Kind.OPERATION_DEFINITION,
    );
    return errors.length > 0 ? errors : { document, operations };
  } catch (thrown) {
    if (thrown instanceof GraphQLError) return [thrown];
    throw thrown;
  }
}
