/** From the agent's text to requests. A reason names fields by our own schema, and repeats nothing of the text. */
import * as z from 'zod';
import { readBatch } from '../../formats/request-batch.js';
import type { Request, RequestKind } from '../kind.js';
import type { Refused } from '../validators/form.js';

const withAction = z.object({ action: z.string() });

export function parseRequests(answer: string, kinds: readonly RequestKind[]): Request[] | Refused {
  const lines = readBatch(answer);
  if (!lines.known) return { refused: lines.cause };

  const requests: Request[] = [];
  for (const [index, line] of lines.value.entries()) {
    const action = withAction.safeParse(line).data?.action;
    const kind = kinds.find((one) => one.action === action);
    if (!kind) return { refused: `request ${index + 1} names no known action` };
    const parsed = kind.schema.safeParse(line, { error: complaint });
    if (!parsed.success) return refusalOf(index, kind, firstProblem(parsed.error));
    requests.push({ kind, fields: parsed.data });
  }
  return requests;
}

export function refusalOf(index: number, { action }: { action: string }, why: string): Refused {
  return { refused: `request ${index + 1} (\`${action}\`): ${why}` };
}

/** In place of zod's messages, some of which quote what they were given. */
function complaint(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'unrecognized_keys') return 'has an unknown field';
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `is not of type ${issue.expected}`;
  if (issue.code === 'invalid_value') return `is not ${issue.values.map(String).join(' or ')}`;
  return issue.code === 'too_small' || issue.code === 'too_big' ? 'is out of range' : 'is not valid';
}

function firstProblem({ issues: [issue] }: z.ZodError): string {
  // Deeper than a request's own fields, a path holds keys that the agent chose.
  const [field, deeper] = issue?.path ?? [];
  const where =
    field === undefined ? 'it' : `${deeper === undefined ? '' : 'an entry of '}\`${String(field)}\``;
  return `${where} ${issue?.message ?? 'is not valid'}`;
}
