/** What a schema expects, in words. Errors and the settings reference both take them from its JSON Schema. */
import * as z from 'zod';
import type { KeyPath } from './file.js';

/** The part of JSON Schema that our settings use. */
export interface Shape {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  anyOf?: Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
  propertyNames?: Shape;
  additionalProperties?: Shape | boolean;
  items?: Shape;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxLength?: number;
}

/** Of what people write, not of what it is parsed into. */
export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }) as Shape;
}

/** Where a value has a full and a short form, the full one comes first. */
function fullForm(shape: Shape): Shape {
  return shape.anyOf?.[0] ?? shape;
}

export function shapeAt(root: Shape, path: KeyPath): Shape | undefined {
  let shape: Shape | undefined = root;
  for (const key of path) shape = shape && shapeUnder(fullForm(shape), key);
  return shape;
}

function shapeUnder(
  { items, properties = {}, additionalProperties }: Shape,
  key: string | number,
): Shape | undefined {
  if (typeof key === 'number') return items;
  if (Object.hasOwn(properties, key)) return properties[key];
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

export function keysOf(shape: Shape): string[] {
  const { properties = {}, propertyNames } = fullForm(shape);
  return propertyNames?.enum ?? Object.keys(properties);
}

export interface ShapeKey {
  /** An index of 0 stands for each entry of a list. */
  path: KeyPath;
  shape: Shape;
  required: boolean;
}

/** Every key under a shape, each before its own keys. */
export function allKeys(shape: Shape, path: KeyPath = []): ShapeKey[] {
  const { items, properties = {}, required = [] } = fullForm(shape);
  if (items) return allKeys(items, [...path, 0]);
  return Object.entries(properties).flatMap(([key, inner]) => [
    { path: [...path, key], shape: inner, required: required.includes(key) },
    ...allKeys(inner, [...path, key]),
  ]);
}

/** Such as "a whole number from 0 to 3". */
export function expectation(shape: Shape): string {
  if (shape.anyOf) {
    const isOneOrMany = fullForm(shape).type === 'array';
    return isOneOrMany
      ? `${expectation(fullForm(shape))}; a single one needs no list`
      : shape.anyOf.map(expectation).join(' or ');
  }
  if (shape.enum) return `one of ${shape.enum.join(', ')}`;
  switch (shape.type) {
    case 'boolean':
      return 'true or false';
    case 'integer':
      return `a whole number${range(shape)}`;
    case 'number':
      return `a number${range(shape)}`;
    case 'array':
      return `a list${count(shape)}, each ${expectation(shape.items ?? {})}`;
    case 'object':
      return mapping(shape) ?? 'an object';
    case 'string':
      return `${shape.title ?? 'text'}${shape.maxLength ? ` of at most ${shape.maxLength} characters` : ''}`;
    default:
      return 'anything';
  }
}

function range({ minimum, exclusiveMinimum, maximum }: Shape): string {
  if (exclusiveMinimum !== undefined) return ` above ${exclusiveMinimum}`;
  if (minimum === undefined) return '';
  const isBounded = maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  return isBounded ? ` from ${minimum} to ${maximum}` : ` from ${minimum}`;
}

function count({ minItems, maxItems }: Shape): string {
  if (maxItems === undefined) return minItems ? ` of ${minItems} or more` : '';
  return minItems ? ` of ${minItems} to ${maxItems}` : ` of at most ${maxItems}`;
}

function mapping({ propertyNames, additionalProperties }: Shape): string | undefined {
  if (!propertyNames || typeof additionalProperties !== 'object') return undefined;
  return `an object whose values are each ${expectation(additionalProperties)}`;
}
