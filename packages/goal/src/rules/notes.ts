import { readCheckpoint, writeCheckpoint, type Checkpoint } from '@agent-board/core/formats/checkpoint';
import { withoutFences } from '@agent-board/core/text/fence';
import { cut } from '@agent-board/core/text/line';
import type { Stop } from '../store/state.js';

// `checkpoint.md`: the agent's notes under these headings and, after a stop, the runner's checkpoint block.

export const HEADINGS = ['Done', 'Left', 'Next', 'Story', 'Invariants', 'Decisions', 'Deviations'] as const;
export type Heading = (typeof HEADINGS)[number];

const MAX_SECTION_CHARACTERS = 2000;

export function section(notes: string, heading: Heading): string | undefined {
  const sections = `\n${prose(notes)}`.split(/\n#{1,2} +/).slice(1);
  const found = sections.find((text) => new RegExp(`^${heading}\\b`, 'i').test(text));
  return shortened(found?.replace(/^.*/, '') ?? '');
}

/** The agent may be stopped at any moment, so each field has something to fall back on. */
export function checkpointFrom(notes: string, stop: Stop): Checkpoint {
  const found = readCheckpoint(notes);
  const block = found && 'checkpoint' in found ? found.checkpoint : undefined;
  return {
    reason: stop.limit ?? 'incomplete',
    done:
      section(notes, 'Done') ??
      shortened(prose(notes)) ??
      shortened(block?.done) ??
      'The agent left no notes.',
    left:
      section(notes, 'Left') ??
      shortened(block?.left) ??
      'Whatever the task asks that the commits do not do yet.',
    next:
      section(notes, 'Next') ??
      shortened(block?.next) ??
      'Compare the commits with the task, and go on from there.',
  };
}

export function withCheckpoint(notes: string, checkpoint: Checkpoint): string {
  return `${prose(notes)}\n\n${writeCheckpoint(checkpoint)}\n`.trimStart();
}

function prose(notes: string): string {
  return withoutFences(notes, 'checkpoint').trim();
}

function shortened(text = ''): string | undefined {
  return cut(text.trim(), MAX_SECTION_CHARACTERS) || undefined;
}
