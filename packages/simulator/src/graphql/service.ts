import {
  executeSync,
  Kind,
  OperationTypeNode,
  visit,
  type GraphQLError,
  type OperationDefinitionNode,
} from 'graphql';
import type { Call, Service } from '../http/call.js';
import { badGateway, json, parseJson, type Reply } from '../http/exchange.js';
import { Misuse, Refusal } from '../world/refusal.js';
import { price } from './cost.js';
import { fieldResolver, Unread } from './resolve.js';
import { githubSchema, prepare, type Query } from './schema.js';

interface Body {
  query?: string;
  variables?: Record<string, unknown> | null;
  operationName?: string | null;
}

const MOST_MERGE_STATES = 25;
const ERROR_TYPES: Record<number, string> = { 403: 'FORBIDDEN', 404: 'NOT_FOUND' };

export const graphqlService: Service = (incoming) => {
  if (incoming.method !== 'POST' || incoming.url.pathname !== '/graphql') return undefined;
  const body = (parseJson(incoming.body) ?? {}) as Body;
  const common = { route: 'POST /graphql', resource: 'graphql', params: body.variables ?? {}, body } as const;
  const query = prepare(body.query ?? '');
  const operation = 'document' in query ? chosenOperation(query, body) : undefined;
  if (!('document' in query) || !operation) {
    const messages =
      'document' in query ? ['No operation has that name'] : query.map(({ message }) => message);
    return { ...common, name: 'invalid', write: false, perform: (call) => invalidQuery(messages, call) };
  }
  const write = operation.operation === OperationTypeNode.MUTATION;
  const fields = operation.selectionSet.selections.flatMap((each) =>
    each.kind === Kind.FIELD ? each.name.value : [],
  );
  const aliases = [...new Set([operation.name?.value ?? [], fields].flat())];
  const name = (write ? fields[0] : aliases[0]) ?? 'query';
  return { ...common, name, aliases, write, perform: (call) => answer(query, operation, call) };
};

function chosenOperation(
  { operations }: Query,
  { operationName }: Body,
): OperationDefinitionNode | undefined {
  if (operationName) return operations.find(({ name }) => name?.value === operationName);
  return operations.length === 1 ? operations[0] : undefined;
}

function invalidQuery(messages: string[], call: Call): Reply {
  call.misused(new Misuse(200, `Invalid GraphQL request: ${messages.join(' ')}`));
  return json(200, { errors: messages.map((message) => ({ message })) });
}

function answer({ document }: Query, operation: OperationDefinitionNode, call: Call): Reply {
  const { record, token } = call;
  const unknown = call.world.quirks.lacksDependencies ? dependencyErrors(document) : [];
  if (unknown.length > 0) return json(200, { errors: unknown });
  try {
    Object.assign(record, price(document, operation, record.params));
  } catch (thrown) {
    if (!(thrown instanceof Misuse)) throw thrown;
    call.misused(thrown);
    return json(200, { errors: thrown.errors });
  }
  const { data, errors = [] } = executeSync({
    schema: githubSchema(),
    document,
    operationName: operation.name?.value,
    rootValue: token,
    variableValues: record.params,
    fieldResolver: fieldResolver(call),
    typeResolver: (value: { typename: string }) => value.typename,
  });
  if (data === undefined)
    return invalidQuery(
      errors.map(({ message }) => message),
      call,
    );
  record.applied = record.write && Object.values(data ?? {}).some((payload) => payload !== null);
  if (call.mergeStates.size > MOST_MERGE_STATES) return badGateway();
  return json(200, {
    data,
    errors: errors.length > 0 ? errors.map((error) => errorJson(error, call)) : undefined,
  });
}

function dependencyErrors(document: Query['document']): object[] {
  const errors: object[] = [];
  visit(document, {
    Field({ name: { value: fieldName } }) {
      if (fieldName !== 'blockedBy' && fieldName !== 'issueDependenciesSummary') return undefined;
      errors.push({
        extensions: { code: 'undefinedField', typeName: 'Issue', fieldName },
        message: `Field '${fieldName}' doesn't exist on type 'Issue'`,
      });
      return false;
    },
  });
  return errors;
}

function errorJson({ originalError: cause, path, message }: GraphQLError, call: Call): object {
  if (cause instanceof Unread) return { type: cause.hole.type, path, message };
  if (cause instanceof Refusal && !(cause instanceof Misuse)) {
    return { type: ERROR_TYPES[cause.status] ?? 'UNPROCESSABLE', path, message };
  }
  call.misused(
    cause instanceof Misuse ? cause : new Misuse(500, `The simulator broke: ${cause?.stack ?? message}`),
  );
  return { path, message };
}
