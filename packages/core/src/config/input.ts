import type * as z from 'zod';
import { Mistake } from '../model/mistake.js';
import { cut, oneLine } from '../text/line.js';

/** An input or a flag that stands for no setting, in any spelling that a setting of its kind may have. */
export function readInput(name: string, text: string, kind: z.ZodString): string {
  const { data } = kind.safeParse(text);
  if (data !== undefined) return data;
  const expected = kind.meta()?.title ?? 'something else';
  throw new Mistake(`The input "${name}" is "${cut(oneLine(text), 200)}", but must be ${expected}.`);
}
