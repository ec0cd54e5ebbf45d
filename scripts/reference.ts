/** How the manual's generated references are written. */
import { listed } from '@agent-board/core/text/line';

/** Such as an input or a setting. */
export interface Parameter {
  name: string;
  required?: boolean;
  /** As it would be written. */
  fallback?: string;
}

/** Its name, and then in brackets that it is required or else its default. */
export function named({ name, required, fallback }: Parameter): string {
  if (required) return `\`${name}\` (required)`;
  return fallback ? `\`${name}\` (\`${fallback}\`)` : `\`${name}\``;
}

export function names(parameters: Parameter[]): string {
  return listed(parameters.map(named));
}

/** The inputs, outputs or secrets that an action or a workflow declares. */
export function declared(
  parameters: Record<string, { required?: boolean; default?: unknown; description?: string }> = {},
): Parameter[] {
  return Object.entries(parameters).map(([name, { required, default: fallback = '' }]) => ({
    name,
    required,
    fallback: String(fallback),
  }));
}

export function definitions(entries: (readonly [term: string, meaning: string])[]): string {
  return entries.map(([term, meaning]) => `- ${term}: ${meaning}`).join('\n');
}
