import { createRequire } from 'node:module';
import type { Ajv, ValidateFunction } from 'ajv';
import { readPackageJson } from '../package-file.js';
import { Misuse } from '../world/refusal.js';

type Schema = Record<string, unknown>;
interface Content {
  content?: Record<string, { schema?: Schema } | undefined>;
}

interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  schema: Schema;
}

interface Described {
  operationId: string;
  parameters?: Parameter[];
  requestBody?: Content & { required?: boolean };
  responses: Record<string, Content | undefined>;
}

interface Description {
  paths: Record<string, Record<string, Described | undefined> | undefined>;
}

let description: Description | undefined;
let validator: Ajv | undefined;
const contracts = new Map<string, Contract>();

function described(): Description {
  return (description ??= readPackageJson(
    '@octokit/openapi',
    'generated/api.github.com.json',
  ) as Description);
}

function compile(schema: unknown): ValidateFunction {
  validator ??= new (createRequire(import.meta.url)('ajv') as { Ajv: typeof Ajv }).Ajv({
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    code: { optimize: false },
  });
  return validator.compile(schema as Schema);
}

/** A copy with its references followed, and with OpenAPI's `nullable` in a form that JSON Schema knows. */
export function expand<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expand) as T;
  if (typeof value !== 'object' || value === null) return value;
  const { $ref, nullable, example, examples, ...rest } = value as Schema;
  if (typeof $ref === 'string') {
    const keys = $ref.split('/').slice(1);
    return expand(keys.reduce<unknown>((part, key) => (part as Schema)[key], described()) as T);
  }
  const copy = Object.fromEntries(Object.entries(rest).map(([key, part]) => [key, expand(part)]));
  return (nullable === true ? { anyOf: [copy, { type: 'null' }] } : copy) as T;
}

/** What GitHub's OpenAPI description says of one route. */
export class Contract {
  readonly id: string;
  private readonly parameters: Parameter[];
  private checkParameters: ValidateFunction | undefined;
  private checkBody: ValidateFunction | undefined;

  constructor(
    private readonly route: string,
    readonly operation: Described,
  ) {
    this.id = operation.operationId;
    this.parameters = expand(operation.parameters ?? []);
  }

  /** Numbers and booleans get the type that the description gives them. */
  typed(texts: Record<string, string>): Record<string, unknown> {
    const convert = (name: string, text: string): unknown => {
      const type = this.parameters.find((parameter) => parameter.name === name)?.schema.type;
      if (type === 'integer' && /^-?\d+$/.test(text)) return Number(text);
      return type === 'boolean' && /^(true|false)$/.test(text) ? text === 'true' : text;
    };
    return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, convert(name, text)]));
  }

  check(params: Record<string, unknown>, body: unknown): void {
    this.checkParameters ??= compile({
      properties: Object.fromEntries(this.parameters.map(({ name, schema }) => [name, schema])),
      required: this.parameters.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    });
    this.insist(this.checkParameters, params, 'parameters');
    const { requestBody } = this.operation;
    if (body === undefined && !requestBody?.required) return;
    this.checkBody ??= compile(closed(expand(requestBody?.content?.['application/json']?.schema ?? {})));
    this.insist(this.checkBody, body, 'body');
  }

  private insist(validate: ValidateFunction, value: unknown, what: string): void {
    if (validate(value)) return;
    const problems = (validate.errors ?? []).map(
      ({ instancePath, message = '', params }) =>
        `${what}${instancePath} ${message} ${JSON.stringify(params)}`,
    );
    throw new Misuse(422, `Invalid request to ${this.route}: ${problems.join('; ')}`);
  }
}

/** GitHub ignores a key that it does not know, so a misspelt `sha` would merge any head. We say so. */
function closed(schema: Schema): Schema {
  if (schema.properties) return { additionalProperties: false, ...schema };
  return Array.isArray(schema.anyOf) ? { anyOf: (schema.anyOf as Schema[]).map(closed) } : schema;
}

export function contractOf(route: string): Contract {
  const known = contracts.get(route);
  if (known) return known;
  const [method = '', path = ''] = route.split(' ');
  const operation = described().paths[path]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub's OpenAPI description has no ${route}`);
  const contract = new Contract(route, operation);
  contracts.set(route, contract);
  return contract;
}

export function describedRoutes(): string[] {
  return Object.entries(described().paths).flatMap(([path, methods = {}]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
}
